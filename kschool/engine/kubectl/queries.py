"""The selectors that `-l` and `--field-selector` take."""

import re
from collections import deque
from collections.abc import Callable

from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import dig
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.selectors import Requirement, Selector, integer
from kschool.engine.manifests.validation.formats import label_value, qualified_name

_TOKEN = re.compile(r"==|!=|[=!(),<>]|[^\s=!(),<>]+")
_OPERATORS = {"=": "In", "==": "In", "in": "In", "!=": "NotIn", "notin": "NotIn", ">": "Gt", "<": "Lt"}
_FIELD_TERM = re.compile(r"([^=!]*)(!=|==|=)(.*)", re.DOTALL)
_SELECTABLE = {
    "Pod": "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork "
    "status.phase status.podIP status.podIPs status.nominatedNodeName",
    "Node": "spec.unschedulable",
    "Namespace": "status.phase",
    "Service": "spec.clusterIP spec.type",
    "ReplicaSet": "status.replicas",
    "ReplicationController": "status.replicas",
    "Job": "status.successful",
    "Event": "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid "
    "involvedObject.apiVersion reason reportingComponent source type",
}
_UNSET = {"spec.unschedulable": False, "spec.hostNetwork": False, "status.replicas": 0, "status.successful": 0}
_STORED_AS = {"source": "source.component", "status.successful": "status.succeeded"}


def label_selector(text: str) -> Selector:
    """Parse a label selector, or raise ValueError with Kubernetes' message."""
    tokens = deque([*_TOKEN.findall(text), ""])
    requirements = []
    while tokens[0]:
        if not _starts_requirement(tokens[0]):
            raise ValueError(f"found '{tokens[0]}', expected: !, identifier, or 'end of string'")
        try:
            requirements.append(_requirement(tokens))
        except ValueError as fault:
            raise ValueError(f"unable to parse requirement: {fault}") from None
        if tokens[0] not in (",", ""):
            raise ValueError(f"found '{tokens[0]}', expected: ',' or 'end of string'")
        if tokens[0] == ",":
            tokens.popleft()
            if not _starts_requirement(tokens[0]):
                raise ValueError(f"found '{tokens[0]}', expected: identifier after ','")
    return Selector(tuple(requirements))


def _starts_requirement(token: str) -> bool:
    return token == "!" or _is_word(token)


def _is_word(token: str) -> bool:
    """The empty token, which marks the end, is not a word."""
    return token[:1] not in "=!(),<>"


def _requirement(tokens: deque[str]) -> Requirement:
    negated = tokens[0] == "!"
    if negated:
        tokens.popleft()
    key = tokens.popleft()
    if not _is_word(key):
        raise ValueError(f"found '{key}', expected: identifier")
    if faults := qualified_name(key):
        raise ValueError(f"<nil>: Invalid value: {quoted(key)}: {'; '.join(faults)}")
    if negated or tokens[0] in (",", ""):
        return Requirement(key, "DoesNotExist" if negated else "Exists")
    written = tokens.popleft()
    if written not in _OPERATORS:
        raise ValueError(f"found '{written}', expected: in, notin, =, ==, !=, gt, lt")
    if written.isalpha():
        values = _value_set(tokens)
    elif tokens[0] in (",", ""):
        values = [""]
    elif _is_word(tokens[0]):
        values = [tokens.popleft()]
    else:
        raise ValueError(f"found '{tokens[0]}', expected: identifier")
    requirement = Requirement(key, _OPERATORS[written], tuple(sorted(set(values))))
    for index, value in enumerate(requirement.values):
        if requirement.is_numeric and integer(value) is None:
            fault = "for 'Gt', 'Lt' operators, the value must be an integer"
            raise ValueError(f"values[{index}]: Invalid value: {quoted(value)}: {fault}")
        if faults := label_value(value):
            raise ValueError(f"values[{index}][{key}]: Invalid value: {quoted(value)}: {'; '.join(faults)}")
    return requirement


def _value_set(tokens: deque[str]) -> list[str]:
    token = tokens.popleft()
    if token != "(":
        raise ValueError(f"found '{token}' expected: '('")
    values = [""]
    while (token := tokens.popleft()) != ")":
        if token == ",":
            values.append("")
        elif _is_word(token) and not values[-1]:
            values[-1] = token
        else:
            expected = "',' or ')'" if values[-1] else "',', ')' or identifier"
            raise ValueError(f"found '{token}', expected: {expected}")
    return values


def field_selector(text: str, kind: str) -> Callable[[Json], bool]:
    """Parse a field selector, or raise ValueError with Kubernetes' message."""
    terms = []
    for term in filter(None, text.split(",")):
        parts = _FIELD_TERM.fullmatch(term)
        if not parts:
            raise ValueError(f"invalid selector: '{text}'; can't understand '{term}'")
        field, operator, value = parts.groups()
        if field not in ("metadata.name", "metadata.namespace", *_SELECTABLE.get(kind, "").split()):
            raise ValueError(_not_selectable(field, kind))
        terms.append((field, operator != "!=", value))
    return lambda manifest: all((_field(manifest, field) == value) == equal for field, equal, value in terms)


def _not_selectable(field: str, kind: str) -> str:
    if kind == "Job":
        return f"field label {quoted(field)} not supported for Job"
    if kind in _SELECTABLE:
        return f"field label not supported: {field}"
    return f'{quoted(field)} is not a known field selector: only "metadata.name", "metadata.namespace"'


def _field(manifest: Json, field: str) -> str:
    value = dig(manifest, _STORED_AS.get(field, field), _UNSET.get(field, ""))
    return value if isinstance(value, str) else str(value).lower()


def selector_flag(text: str) -> Selector:
    """Parse a selector that kubectl reads itself, rather than passing it on."""
    try:
        return label_selector(text)
    except ValueError as fault:
        raise Failure(f"error: {fault}") from None
