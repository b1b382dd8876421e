"""What the Compose converter refused, dropped or could only approximate."""

from django.utils.translation import gettext_lazy as _

from kschool.rancher.codes import Approximated, Dropped, Refusal

HEADINGS = {"error": _("Cannot convert"), "warning": _("Left out"), "note": _("Approximated")}

SENTENCES = {
    Refusal.NO_SERVICES: _(
        "This file has no services. A Compose file lists them under `services:`, each with an `image`."
    ),
    Refusal.NOT_A_MAPPING: _("`{path}` should hold `key: value` lines, indented under it."),
    Refusal.NOT_A_LIST: _("`{path}` should be a list: start each entry with `- `."),
    Refusal.BAD_NUMBER: _("`{path}` needs a plain number, not `{value}`."),
    Refusal.BAD_SIZE: _("`{value}` is not an amount of memory. Write bytes, or a size such as `256m` or `1g`."),
    Refusal.BAD_PORT: _(
        "`{value}` is not a port. Write `80`, `8080:80` or `127.0.0.1:53:53/udp`; two ranges must be equally long."
    ),
    Refusal.BAD_COMMAND: _("This command has a quote that never closes."),
    Refusal.BAD_RULE: _("The rule `{value}` cannot be read. Write it like `{example}`."),
    Refusal.SAME_NAME: _("`{name}` and `{other}` would get the same name in Kubernetes. Rename one of them."),
    Refusal.UNKNOWN_SIDEKICK: _(
        "The sidekick `{name}` must be another service in this file, with no sidekicks of its own."
    ),
    Refusal.NO_VALUE: _(
        "`{path}` needs the variable `{variable}`, and these files give it no default. Write its value in its place."
    ),
    Dropped.UNKNOWN_VALUE: _(
        "These files give the variable `{variable}` no default, so this is left out. Write its value in its place."
    ),
    Dropped.ANY_FREE_PORT: _(
        "Docker picks a free port on the host for this, and a pod cannot, so it is not published. To reach it, add a "
        "Service."
    ),
    Dropped.EMPTY_COMMAND: _(
        "An empty `{path}` clears the image's own, which Kubernetes cannot do. Give the container a `command` that "
        "names the program to run."
    ),
    Dropped.OVERRULED: _("`{path}` is left out, because `{other}` in {file} sets the same thing to `{other_value}`."),
    Dropped.SETTING: _("`{path}` is not converted. Carry it over by hand if you need it."),
    Dropped.UNKNOWN_RULE: _("Cattle ignores `{name}`, so it is left out. Did you mean `{nearest}`?"),
    Dropped.UNKNOWN_SERVICE: _("`{name}` is not a service in docker-compose.yml, so its settings are left out."),
    Dropped.UNKNOWN_CONTAINER: _(
        "The container `{name}` belongs to no service here, so this rule is left out. Kubernetes finds pods by label:"
        " give it one, and use `container_label`."
    ),
    Dropped.NOT_A_LABEL: _(
        "`{label}` cannot be a Kubernetes label, so it is left out. Use at most 63 letters, digits, `-`, `_` and `.`."
    ),
    Dropped.HOST_SETTING: _(
        "`require_any` belongs on a host and does nothing here. In Kubernetes, give the node one taint, and the pods "
        "that may use it a toleration."
    ),
    Dropped.FOR_GLOBAL: _(
        "A global service runs once on every host that its hard host rules allow, so this is left out."
    ),
    Dropped.NOT_A_CONTAINER: _(
        "`{name}` is only an alias and runs no container, so it is left out. Write a Service in its place."
    ),
    Approximated.RENAMED: _("`{name}` is not a name that Kubernetes accepts everywhere, so it became `{new_name}`."),
    Approximated.NO_IMAGE: _(
        "This service names no image, so `{name}` stands in. Kubernetes builds nothing: push the image, and name it."
    ),
    Approximated.VARIABLE: _("These files give `{variable}` no value. Fill it in before you apply the result."),
    Approximated.DEFAULT_VALUE: _("The variable `{variable}` got its default, `{value}`. Your stack may use another."),
    Approximated.EMPTY_VALUE: _("The variable `{variable}` is left empty. Your stack may give it a value."),
    Approximated.ONLY_EXPOSED: _("`expose` publishes nothing on the host, so only the container's port is kept."),
    Approximated.UNQUOTED: _("YAML reads `{path}` as `{value}`. To keep it as it is typed, put it in quotes."),
    Approximated.SOFT_RULE: _(
        "Cattle obeys a soft rule whenever some host allows it. In Kubernetes it only adds points, and other scores "
        "can outweigh it."
    ),
    Approximated.CASE: _(
        "Cattle and Swarm ignore upper and lower case here, and Kubernetes does not. The rule matches the label "
        "`{label}`, and the same with its value in lower case."
    ),
    Approximated.NEVER_MATCHES: _(
        "These rules must all hold, and a host has only one value for `{key}`, so none can match, in Kubernetes "
        "either. For “either”, put both values in one `In` list."
    ),
    Approximated.ONE_POD_FOR_ALL: _(
        "In Cattle, different containers on the host may meet these rules. In Kubernetes, one pod must meet them all."
    ),
    Approximated.OWN_COMPANY: _(
        "This service requires its own company. Cattle would never start the first container; Kubernetes lets the "
        "first pod through."
    ),
    Approximated.BOTH_WAYS: _(
        "In Kubernetes this works both ways: the pods that this service avoids are kept off its nodes too."
    ),
    Approximated.WHOLE_SERVICE: _(
        "Kubernetes cannot name one container, so `{name}` now means any pod of `{service}`."
    ),
    Approximated.OTHER_STACK: _(
        "The stack `{stack}` is left out of this rule: it matches any service called `{service}` in the same namespace."
    ),
    Approximated.LIMIT_AS_REQUEST: _(
        "With a limit and no reservation, Kubernetes reserves the whole limit when it places the pod."
    ),
    Approximated.ROUTING_MESH: _(
        "Swarm answers on this port on every node, so it became a NodePort Service, which does not affect where pods "
        "go. On the nodes, its port is between 30000 and 32767."
    ),
    Approximated.MANAGER: _("A Swarm manager became a control-plane node, with a toleration for its taint."),
    Approximated.SPREAD: _(
        "Spreading over `{key}` became a soft spread constraint. It only adds points, and other scores can outweigh it."
    ),
}
