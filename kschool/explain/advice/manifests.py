"""Advice for text that cannot be read as an object."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.manifests.codes import Shape, Text

SENTENCES = {
    Text.EMPTY: _("There is nothing to apply yet. A manifest starts with `apiVersion`, `kind` and `metadata`."),
    Text.SYNTAX: _(
        "This line is not valid YAML. Check its quotes, backslashes and brackets, and those of the line above."
    ),
    Text.INDENTATION: _(
        "This line, or one above it, does not line up with the rest. Fields that belong together start in the same "
        "column, two spaces further in than their parent."
    ),
    Text.STRAY_COLON: _(
        "This line has two `key: value` colons. Put each field on its own line, or put quotes around a value that "
        "contains a colon."
    ),
    Text.MISSING_COLON: _("This line needs a colon and a space after the field's name, as in `name: web`."),
    Text.UNCLOSED_QUOTE: _("A quote opens on this line and is never closed. Add the closing quote."),
    Text.UNCLOSED_BRACKET: _("A bracket opens here and is not closed properly. Look for a missing `]`, `}}` or comma."),
    Text.NEEDS_QUOTES: _('This value means something special to YAML. Put straight quotes around it, as in `"*"`.'),
    Text.CONTROL_CHARACTER: _(
        "This line holds an invisible control character. Delete the line and type it again. If the whole file looks"
        " odd, save it as UTF-8."
    ),
    Text.UNKNOWN_ANCHOR: _(
        "`*{value}` refers to an anchor, but no complete `&{value}` comes before it in this document. If you meant "
        "plain text, put quotes around it."
    ),
    Text.BAD_MERGE: _("`<<` copies the fields of another mapping, so it needs an alias such as `<<: *defaults`."),
    Text.BAD_KEY: _("A field's name must be plain text. Here it is empty, `null`, a list or a mapping."),
    Text.BAD_SEPARATOR: _("The line between two documents is exactly `---`. Move anything else to the next line."),
    Text.TAB: _("This line is indented with a tab. YAML allows only spaces: replace each tab with two."),
    Text.FULL_WIDTH_COLON: _(
        "This line has a full-width colon, `：`. Switch to an English keyboard and type `:` and a space."
    ),
    Text.FULL_WIDTH_PUNCTUATION: _(
        "This line has a full-width comma, dash or bracket. Switch to an English keyboard and type `,`, `-` or `[ "
        "]` again."
    ),
    Text.ODD_SPACE: _(
        "This line has a non-breaking, full-width or invisible space, which often comes with text copied from a web"
        " page. Delete the line's spaces and type them again."
    ),
    Text.CURLY_QUOTES: _(
        'This line has curly quotes, which YAML takes as part of the text. Type straight quotes, `"`, instead.'
    ),
    Text.NO_SPACE_AFTER_COLON: _(
        "Put a space after the colon, as in `key: value`. Without it, YAML reads the whole as one word."
    ),
    Text.NO_SPACE_AFTER_DASH: _("Put a space after the dash that starts a list item, as in `- name: web`."),
    Text.EQUALS_SIGN: _("`key=value` is how kubectl's command line says it. In YAML, write `key: value`."),
    Text.COMMAND: _(
        "This line is a shell command, not YAML. Run commands in the terminal, and keep only the manifest here."
    ),
    Text.CODE_FENCE: _(
        "This line of backticks came along from a Markdown page. Delete it, and the one at the other end."
    ),
    Text.TEMPLATE: _(
        "`{{{{ … }}}}` is a placeholder for a template tool such as Helm. Replace it with the real value."
    ),
    Text.ELLIPSIS: _(
        "Articles write `...` where they leave lines out, but YAML does not skip it: at the start of a line it even"
        " ends the document. Replace it with the missing lines, or delete it."
    ),
    Text.IGNORED_REST: _(
        "The object above has ended, so kubectl ignores everything from here on. Line this up with the object's "
        "first line, or put `---` before a new object."
    ),
    Text.DUPLICATE_KEY: _(
        "`{field}` is written twice here, and only the last one counts. Join the two, or delete one."
    ),
    Text.MISSING_SEPARATOR: _(
        "A second object seems to start here, and it overwrites the first. Put a line of `---` between them."
    ),
    Shape.NOT_AN_OBJECT: _(
        "This is not a Kubernetes object. An object starts with `apiVersion`, `kind` and `metadata` at the left "
        "margin, with no dash before them."
    ),
    Shape.FRAGMENT: _(
        "This is only a piece of a manifest. Put it inside a whole object: in a {kind}, `{field}` belongs at `{place}`."
    ),
    Shape.NO_KIND: _("Say what this object is, with a line such as `kind: Pod` at the left margin."),
    Shape.NO_API_VERSION: _("Start the object with the line `apiVersion: {suggestion}`."),
    Shape.UNKNOWN_KIND: _("Kubernetes has no kind called `{kind}`. The usual ones are `Pod`, `Deployment` and `Node`."),
    Shape.MISSPELT_KIND: _(
        "Kubernetes has no kind called `{kind}`. Did you mean `{suggestion}`? Capital letters matter."
    ),
    Shape.WRONG_API_VERSION: _(
        "In Kubernetes 1.34, a {kind} needs `apiVersion: {suggestion}`. Older articles often show versions that "
        "have been removed."
    ),
    Shape.SCHEDULER_CONFIG_APPLIED: _(
        "The scheduler reads its configuration from its own file; it cannot be applied. Move this to `scheduler.yaml`."
    ),
    Shape.KIND_NOT_SIMULATED: _(
        "`{kind}` is not simulated here, so this object is skipped. The rest of the file still applies."
    ),
    Shape.NODE_CONDITION_IGNORED: _(
        "This condition is ignored: a node that you write starts out healthy. To set it, run `{command}`."
    ),
    Shape.FIELD_NOT_SIMULATED: _(
        "`{field}` is accepted, but what it does is not simulated. A real cluster might rule out more nodes for a pod,"
        " or make it wait."
    ),
    Shape.UNKNOWN_FIELD: _("There is no field called `{field}` here. The fields at this level include `{choices}`."),
    Shape.MISSPELT_FIELD: _("There is no field called `{field}`. Did you mean `{suggestion}`?"),
    Shape.MISPLACED_FIELD: _(
        "`{field}` is in the wrong place. It belongs at `{place}`: check its indentation and the lines it stands under."
    ),
    Shape.NEEDS_INDENT: _(
        "`{other}` is empty, and `{field}` stands beside it instead of inside it. Indent `{field}` two spaces "
        "further than `{other}`."
    ),
    Shape.FIELD_OF_OTHER_KIND: _("A {kind} has no `{field}`. That field belongs in the `spec` of a {other}."),
    Shape.BARE_LABEL: _(
        "This selector does not take labels directly. Add a line `matchLabels:` and indent `{field}` under it."
    ),
    Shape.NEEDLESS_MATCH_LABELS: _(
        "`{field}` takes plain `key: value` labels, with no `matchLabels` or `matchExpressions` in between."
    ),
    Shape.NODE_ANTI_AFFINITY: _(
        "There is no `nodeAntiAffinity`. To keep away from nodes, use `nodeAffinity` with the operator `NotIn` or "
        "`DoesNotExist`."
    ),
    Shape.REQUIRED_DURING_EXECUTION: _(
        "This field was planned but never built: affinity is checked only when a pod is scheduled. Use `{suggestion}`."
    ),
    Shape.DROPPED_FIELD: _("Kubernetes 1.34 has no field `{field}` here, so it was left out."),
    Shape.UNQUOTED_BOOLEAN: _(
        "`{field}` needs text, but without quotes YAML reads `true`, `false`, `yes`, `no`, `on`, `off`, `y` and `n`"
        ' as true or false. Put quotes around the value, as in `"true"`.'
    ),
    Shape.UNQUOTED_NUMBER: _(
        "`{field}` needs text, but without quotes YAML reads this as the number {value}. Put quotes around it."
    ),
    Shape.EXPECTED_TEXT: _(
        "This should be one piece of text, not a list or a group of fields. Check the indentation of the lines "
        "below, and put quotes around text that has a colon or brackets."
    ),
    Shape.EXPECTED_INTEGER: _(
        "`{field}` needs a whole number, such as `1`, but here it is `{value}`. Leave out any quotes or unit."
    ),
    Shape.EXPECTED_BOOLEAN: _("`{field}` needs `true` or `false`, with no quotes."),
    Shape.EXPECTED_LIST: _(
        "`{field}` is a list, even when it has one item. Start each item on its own line with `- `."
    ),
    Shape.EXPECTED_MAP: _("`{field}` takes `key: value` lines, indented under it and with no dashes."),
    Shape.EXPECTED_FIELDS: _("`{field}` needs named fields here, such as `{example}:`, not a list or a single value."),
    Shape.EXPECTED_TIME: _("`{field}` needs a time written like `2026-01-02T15:04:05Z`."),
    Shape.EXPECTED_BASE64: _("This value must be base64. Plain text goes under `data` instead."),
    Shape.NUMBER_TOO_LARGE: _("`{value}` has too many digits for `{field}`. Use a number closer to zero."),
    Shape.BAD_QUANTITY: _(
        "`{value}` is not an amount. Write CPU like `500m` or `2`, and memory like `256Mi` or `1Gi`."
    ),
    Shape.MISSPELT_QUANTITY: _("Kubernetes does not know the unit in `{value}`. Did you mean `{suggestion}`?"),
    Shape.MILLIBYTES: _(
        "A small `m` means thousandths, so `{value}` of memory is next to nothing. Did you mean `{meant}`?"
    ),
    Shape.NO_VALUE: _(
        '`{field}` has no value, and `kubectl apply` drops such a line. Give it one; an empty label is written `""`.'
    ),
}
