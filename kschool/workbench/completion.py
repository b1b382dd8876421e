"""Completion suggests fields and labels in the editor, and kubectl's words in the terminal."""

from collections.abc import Iterable, Mapping

from kschool.engine import kubectl
from kschool.engine.cluster import Cluster
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.schema import TYPES, Field, field_at
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.explain.advice.fields import field_help
from kschool.explain.sentence import without_backticks
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.cursor import Cursor, cursor_after
from kschool.workbench.forms import Params
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline
from kschool.yaml_edit.writing import flow

MOST_OPTIONS = 1000
_CONFIGURATION, _CONFIGURATION_VERSION = "KubeSchedulerConfiguration", "kubescheduler.config.k8s.io/v1"
_LABEL_MAPS = ("nodeSelector", "matchLabels", "labels")
_RESOURCE_MAPS = ("requests", "limits", "allocatable", "capacity", "overhead")


def options(config: WorkbenchConfig, timeline: Timeline, params: Params) -> list[Json]:
    """Each option has the `text` that replaces the word being typed."""
    permissions, cluster = config.permissions, replay(timeline, config.revealed).simulation.cluster
    if not params.tab:
        if not permissions.shows_terminal:
            return []
        words = kubectl.complete(cluster, params.before, permissions.visible(timeline), timeline.shell)
        return [{"text": word} for word in words[:MOST_OPTIONS]]
    cursor = cursor_after(params.before)
    if cursor is None:
        return []
    if params.tab == SCHEDULER_FILE:
        cursor = cursor._replace(kind=_CONFIGURATION)
    quoted = params.before.endswith(("'", '"'))
    field = field_at(cursor.kind, cursor.path)
    if cursor.at_key and not (field and field.shape == "list" and field.element not in TYPES):
        return _keys(cursor, field, cluster)[:MOST_OPTIONS]
    values = sorted(set(_values(cursor, field, cluster)))[:MOST_OPTIONS]
    is_text = field is None or field.element != "bool"
    return [{"label": value or '""', "text": flow(value) if is_text and not quoted else value} for value in values]


def _keys(cursor: Cursor, field: Field | None, cluster: Cluster) -> list[Json]:
    if field and field.shape == "map":
        if field.name in _RESOURCE_MAPS:
            names = {name for node in cluster.nodes.values() for name in node.allocatable} - {"pods"}
        else:
            names = {key for labels in _labels(cursor, cluster) for key in labels if field.name in _LABEL_MAPS}
        return [{"label": name, "text": f"{name}: "} for name in sorted(names)]
    if cursor.path and field is None:
        return []
    kind = cursor.kind if cursor.kind in TYPES else "Pod"
    type_name = field.element if field else kind
    return [
        {
            "label": name,
            "text": f"{name}:" if each.element in TYPES or each.shape != "single" else f"{name}: ",
            "info": without_backticks(field_help(type_name, name)),
            "boost": each.required + bool(field_help(type_name, name)),
        }
        for name, each in TYPES.get(type_name, {}).items()
    ]


def _values(cursor: Cursor, field: Field | None, cluster: Cluster) -> Iterable[str]:
    if field and (field.enum or field.element == "bool"):
        return field.enum or ("true", "false")
    names = ["", *(part for part in cursor.path if isinstance(part, str))]
    key, nodes = cursor.siblings.get("key", ""), cluster.nodes.values()
    match names:
        case ["", "kind"]:
            return [_CONFIGURATION] if cursor.kind == _CONFIGURATION else KINDS
        case ["", "apiVersion"]:
            return (
                [_CONFIGURATION_VERSION] if cursor.kind == _CONFIGURATION else (k.api_version for k in KINDS.values())
            )
        case [*_, parent, label] if parent in _LABEL_MAPS:
            return (labels[label] for labels in _labels(cursor, cluster) if label in labels)
        case [*_, "matchExpressions", "key"] | [*_, "matchLabelKeys" | "mismatchLabelKeys"]:
            return (label for labels in _labels(cursor, cluster) for label in labels)
        case [*_, "matchExpressions", "values"]:
            return (labels[key] for labels in _labels(cursor, cluster) if key in labels)
        case [*_, "tolerations" | "taints", "key"]:
            return (taint.key for node in nodes for taint in node.taints)
        case [*_, "tolerations" | "taints", "value"]:
            return (taint.value for node in nodes for taint in node.taints if taint.key == key)
        case [*_, "topologyKey"]:
            return (label for node in nodes for label in node.labels)
        case [*_, "nodeName"] | [*_, "matchFields", "values"]:
            return cluster.nodes
        case [*_, "priorityClassName"]:
            return (each.name for each in cluster.keys("PriorityClass"))
        case [*_, "namespace" | "namespaces"]:
            return (each.name for each in cluster.keys("Namespace"))
    return ()


def _labels(cursor: Cursor, cluster: Cluster) -> Iterable[Mapping[str, str]]:
    """The labels are those of the objects that the rule at the cursor selects."""
    if cursor.kind == "Node" or {"nodeSelector", "nodeAffinity"} & set(cursor.path):
        return (node.labels for node in cluster.nodes.values())
    if "namespaceSelector" in cursor.path:
        return (namespace["metadata"].get("labels", {}) for namespace in cluster.all("Namespace"))
    return (pod.labels for pod in cluster.pods.values())
