"""How `get` and `describe` both write selectors, and a node's roles and addresses."""

from kschool.engine.kubectl.objects import dig, labels_of
from kschool.engine.kubectl.printers.layout import NONE, joined, pairs
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KNOWN
from kschool.engine.manifests.selectors import Requirement

_ROLE_PREFIX = "node-role.kubernetes.io/"


def selector_text(label_selector: Json | None) -> str:
    """A selector is shown as it was written: an expression with one value is not shortened to `key=value`."""
    terms = [(key, f"{key}={value}") for key, value in dig(label_selector, "matchLabels", {}).items()]
    for term in map(Requirement.of, dig(label_selector, "matchExpressions", ())):
        values = ",".join(sorted(term.values))
        terms.append((term.key, f"{term.key} {term.operator.lower()} ({values})" if term.values else str(term)))
    return joined(text for _, text in sorted(terms))


def pod_selector_text(owner: Json) -> str:
    """The selector may be a LabelSelector or a plain map."""
    selector = dig(owner, "spec.selector", {})
    return joined(pairs(selector)) if KNOWN[owner["kind"]].selector == "map" else selector_text(selector)


def roles(node: Json) -> str:
    labels = labels_of(node)
    found = {key.removeprefix(_ROLE_PREFIX) for key in labels if key.startswith(_ROLE_PREFIX)}
    return joined(sorted({*found, labels.get("kubernetes.io/role", "")} - {""}))


def node_address(node: Json, kind: str) -> str:
    return next((each["address"] for each in dig(node, "status.addresses", ()) if each.get("type") == kind), NONE)
