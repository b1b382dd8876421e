"""Advice for objects that break the API server's rules, and for the scheduler's configuration."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.manifests.codes import Config, Rule

SENTENCES = {
    Rule.REQUIRED: _("`{path}` is required. Add it, with a value."),
    Rule.UNSUPPORTED: _("`{field}` must be one of `{choices}`."),
    Rule.MISSPELT_VALUE: _("`{value}` is not accepted here. Did you mean `{suggestion}`?"),
    Rule.DUPLICATE: _("`{value}` appears more than once, and must be unique here. Change or delete one of them."),
    Rule.NOT_ALLOWED: _("`{field}` is not allowed here. Delete it."),
    Rule.ONLY_WITH: _("`{field}` works only together with `{needs}`. Set that, or delete `{field}`."),
    Rule.CONFLICT: _("`{field}` and `{other}` cannot be used together. Keep one of them."),
    Rule.ONE_OF: _("`{field}` needs exactly one of `{choices}`."),
    Rule.OUT_OF_RANGE: _("`{field}` must be from {low} to {high}."),
    Rule.BAD_DELETION_COST: _(
        '`{value}` is not a deletion cost. Write a whole number with no `+` or leading zero, such as `"100"` or '
        '`"-5"`. Pods with a lower cost are removed first.'
    ),
    Rule.TOO_SMALL: _("`{field}` must be at least {low}."),
    Rule.TOO_LONG: _("This is too long: `{field}` has room for {most} characters. Shorten it."),
    Rule.NOT_ABOVE: _("`{field}` cannot be more than `{other}`. Lower it."),
    Rule.BAD_NAME: _(
        "`{value}` is not a valid name. Use lower-case letters, digits, `-` and `.`, and start and end with a "
        "letter or digit."
    ),
    Rule.BAD_SHORT_NAME: _(
        "`{value}` is not a valid name here. Use lower-case letters, digits and `-`; start with a letter, and end "
        "with a letter or digit."
    ),
    Rule.BAD_LABEL_KEY: _(
        "`{value}` is not a valid key. Use English letters, digits, `-`, `_` and `.`, starting and ending with a "
        "letter or digit. One prefix such as `example.com/` may come first."
    ),
    Rule.BAD_LABEL_VALUE: _(
        "`{value}` is not a valid value. Use English letters, digits, `-`, `_` and `.`, with no spaces, starting "
        "and ending with a letter or digit."
    ),
    Rule.BAD_PORT_NAME: _(
        "`{value}` is not a valid port name. Write a number with no quotes, or a short lower-case name such as `http`."
    ),
    Rule.BAD_KEY_NAME: _(
        "`{value}` has a character that is not allowed here. English letters, digits and `-` are always safe."
    ),
    Rule.BAD_ADDRESS: _(
        "`{value}` is not valid here. An address looks like `10.0.0.1`, and a range like `10.0.0.0/24`."
    ),
    Rule.BAD_PATH: _(
        "The path `{value}` leads out of its folder. Remove any `..`, and the leading `/` of a path inside a volume."
    ),
    Rule.BAD_PERCENTAGE: _("`{field}` takes a number with no quotes, such as `1`, or a percentage, such as `25%`."),
    Rule.SURROUNDING_SPACE: _("Delete the space at the start or end of `{field}`."),
    Rule.NO_CONTAINERS: _(
        "A pod needs at least one container. Add `{path}`, with an item that has a `name` and an `image`."
    ),
    Rule.UNKNOWN_VOLUME: _(
        "This pod has no valid volume called `{value}`. Add one under `volumes`, beside `containers`, or correct "
        "the name."
    ),
    Rule.HOST_NETWORK_PORT: _(
        "With `hostNetwork: true` a container uses the node's own ports, so `hostPort` must equal `containerPort`."
    ),
    Rule.BAD_RESOURCE_NAME: _(
        "`{value}` is not a resource that can be used here. The usual ones are `cpu` and `memory`; a device needs "
        "its maker's domain, as in `nvidia.com/gpu`."
    ),
    Rule.REQUEST_ABOVE_LIMIT: _(
        "The request for `{field}`, `{value}`, is more than its limit, `{limit}`. Lower the request or raise the limit."
    ),
    Rule.REQUEST_MUST_EQUAL_LIMIT: _(
        "`{field}` cannot be shared, so its limit must equal its request. Put `{field}: {value}` under `limits` too."
    ),
    Rule.WHOLE_UNITS: _("`{field}` is counted in whole units. Use a whole number."),
    Rule.HUGE_PAGES: _(
        "Huge pages are asked for in whole pages, together with `cpu` or `memory`, as in `hugepages-2Mi: 4Mi`."
    ),
    Rule.POD_BELOW_CONTAINERS: _(
        "The pod asks for `{value}` of `{field}`, but its containers together ask for `{total}`. Raise the pod's "
        "request or lower theirs."
    ),
    Rule.VALUES_REQUIRED: _(
        "`{operator}` compares a label with a list. Add `values` with at least one item, or use `Exists` to accept "
        "any value."
    ),
    Rule.VALUES_FORBIDDEN: _(
        "`{operator}` looks only at the key. Delete `values`, or use `In` or `NotIn` to compare values."
    ),
    Rule.ONE_VALUE: _(
        "Here `{operator}` needs exactly one item in `values`. For `Gt` and `Lt` it is a whole number in quotes, "
        'such as `"4"`.'
    ),
    Rule.NO_TERMS: _(
        "A required node affinity needs at least one item under `nodeSelectorTerms`, starting with `- "
        "matchExpressions:`."
    ),
    Rule.NO_TOPOLOGY_KEY: _(
        "Add a `topologyKey`: the node label that says which nodes count as one place, such as "
        "`kubernetes.io/hostname` or `topology.kubernetes.io/zone`."
    ),
    Rule.KEY_IN_SELECTOR: _("`{value}` is in both `matchLabelKeys` and `{other}`. Keep it in one of them."),
    Rule.EXISTS_WITH_VALUE: _(
        "`operator: Exists` tolerates every value of the key. Delete `value`, or use `operator: Equal`."
    ),
    Rule.EMPTY_TOLERATION_KEY: _(
        "This toleration has no `key`. Add the taint's key, and check that only the first line of each toleration "
        "starts with a dash."
    ),
    Rule.GATED_WITH_NODE: _("`schedulingGates` hold a pod back, and `nodeName` places it at once. Delete one of them."),
    Rule.NO_SELECTOR: _(
        "A workload finds its pods by their labels. Add `spec.selector.matchLabels`, with the same labels as "
        "`spec.template.metadata.labels`."
    ),
    Rule.SELECTOR_MISMATCH: _(
        "The selector looks for `{selector}`, but the pods made from this template would not match it. Make "
        "`spec.template.metadata.labels` and `spec.selector` agree."
    ),
    Rule.STUCK_ROLLOUT: _(
        "With `maxUnavailable` and `maxSurge` both zero, a rollout could neither stop an old pod nor start a new "
        "one. Raise one of them."
    ),
    Rule.JOB_SELECTOR: _(
        "Kubernetes writes a Job's `selector` and its `job-name` and `controller-uid` labels itself. Delete yours."
    ),
    Rule.JOB_RESTART_POLICY: _(
        "A Job's pods must be able to end, and by default a pod restarts for ever. Put `restartPolicy: Never` or "
        "`restartPolicy: OnFailure` beside `containers`."
    ),
    Rule.BAD_SCHEDULE: _(
        "A schedule has five parts: minute, hour, day, month and day of the week. `30 2 * * *` is every night at 02:30."
    ),
    Rule.BAD_TIME_ZONE: _("`{value}` is not a time zone. Write a name such as `Asia/Shanghai` or `Etc/UTC`."),
    Rule.RESERVED_PRIORITY: _(
        "Names that start with `system-` are kept for Kubernetes' own priority classes. Choose another name."
    ),
    Rule.IMMUTABLE: _("`{field}` cannot change once the object exists. Delete the object and create it again."),
    Rule.POD_IMMUTABLE: _(
        "A pod is scheduled once, so its `{field}` cannot change afterwards. Delete the pod and create it again, or"
        " use a Deployment, which replaces its pods for you."
    ),
    Rule.ONLY_ADDITIONS: _(
        "On a pod that exists you can add to `{field}`, but not change or remove what is there. Keep the old "
        "entries, or delete the pod and create it again."
    ),
    Rule.ONLY_REMOVALS: _(
        "Scheduling gates can be removed from a pod that exists, but not added. Delete the pod and create it again "
        "with the gate."
    ),
    Config.NOT_A_SCHEDULER_CONFIG: _(
        "This file holds the scheduler's settings. It starts with `apiVersion: kubescheduler.config.k8s.io/v1` and "
        "`kind: KubeSchedulerConfiguration`."
    ),
    Config.UNKNOWN_PLUGIN: _(
        "The scheduler has no plugin called `{value}`. Its plugins have names such as `NodeResourcesFit` and "
        "`TaintToleration`."
    ),
    Config.MISSPELT_PLUGIN: _("The scheduler has no plugin called `{value}`. Did you mean `{suggestion}`?"),
    Config.QUEUE_SORTS_DIFFER: _(
        "All profiles share one queue, so `queueSort` must be the same in each. Delete it to use the default."
    ),
    Config.WRONG_EXTENSION_POINT: _(
        "`{value}` does nothing at `{point}`. It works at `{choices}`; `multiPoint` enables it at all of those."
    ),
    Config.NO_QUEUE_SORT: _(
        "Every profile needs `PrioritySort` to order its queue. Add it under `multiPoint.enabled`."
    ),
    Config.NO_BINDER: _(
        "Every profile needs `DefaultBinder` to put a pod on its node. Add it under `multiPoint.enabled`."
    ),
    Config.UNSORTED_SHAPE: _(
        "List the points of `shape` from the lowest `utilization` to the highest, with none repeated."
    ),
    Config.EXTENDERS_NOT_SIMULATED: _(
        "Extenders are outside programs that the scheduler calls. They are not simulated, so pods are placed "
        "without them."
    ),
    Config.EXTRA_DOCUMENT: _(
        "The scheduler reads only the first document of this file. To have several schedulers, list them under "
        "`profiles`."
    ),
}
