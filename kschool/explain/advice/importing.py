"""Why the export of a real cluster could not be read."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.importing import Code

SENTENCES = {
    Code.NOT_UTF8: _(
        "The file is not UTF-8 text. Windows PowerShell's `>` writes UTF-16: end the command with "
        "`| Out-File -Encoding utf8 cluster.json` instead."
    ),
    Code.BROKEN_JSON: _("The JSON is broken at line {line}. If the file was cut short or edited, export it again."),
    Code.BROKEN_YAML: _("The YAML is broken at line {line}. If the file was cut short or edited, export it again."),
    Code.NO_NODES: _("The file holds no nodes. Export it with the whole command above, `-o json` included."),
    Code.NO_NAME: _("A `{kind}` in the file has no name. If the file was cut short or edited, export it again."),
    Code.FROZEN_WORKLOAD: _(
        "The export does not hold enough to run the {kind} `{name}`. Its pods stay, but none is added or replaced."
    ),
    Code.BAD_FIELD: _("In the `{kind}` called `{name}`, `{field}` holds something that Kubernetes never writes there."),
}
