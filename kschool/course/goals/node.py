"""`node`: these nodes are `cordoned`, `empty` but for DaemonSets, `labelled` or `tainted` so, or have N `taints`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Count, Group, Run, listed
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.engine.cluster import Node


class NodeIs:
    def __init__(self, fields: Fields) -> None:
        self.nodes = Group.read(fields["node"])
        self.cordoned = fields.optional("cordoned", Value.flag, None)
        self.empty = fields.optional("empty", Value.flag, False)
        self.labelled = fields.optional("labelled", Group.read, None)
        self.tainted = fields.optional("tainted", Value.texts, None)
        self.taints = fields.optional("taints", Count.read, None)
        if (self.cordoned, self.empty, self.labelled, self.tainted, self.taints) == (None, False, None, None, None):
            fields.lacks(("cordoned", "empty", "labelled", "tainted", "taints"))

    def miss(self, run: Run) -> Prose | None:
        nodes = list(filter(self.nodes.has_node, run.cluster.nodes.values()))
        if not nodes:
            return Prose.said(_("There is no node that matches {nodes}."), nodes=self.nodes)
        return next(filter(None, (self._miss(run, node) for node in nodes)), None)

    def _miss(self, run: Run, node: Node) -> Prose | None:
        if self.cordoned not in (None, node.unschedulable):
            message = _("`{node}` is cordoned.") if node.unschedulable else _("`{node}` is not cordoned.")
            return Prose.said(message, node=node.name)
        if self.labelled and not self.labelled.has_node(node):
            return _mislabelled(node, self.labelled)
        taints = {str(taint) for taint in node.taints if not taint.key.startswith("node.kubernetes.io/")}
        miscounted = self.taints is not None and not self.taints.admits(len(taints))
        if miscounted or (self.tainted is not None and taints != set(self.tainted)):
            message = _("`{node}` is tainted with {taints}.") if taints else _("`{node}` has no taint.")
            return Prose.said(message, node=node.name, taints=listed(sorted(taints)))
        left = [pod for pod in run.cluster.pods_on(node.name) if pod.occupied_node and pod.workload.kind != "DaemonSet"]
        if self.empty and left:
            return Prose.said(_("`{node}` still holds {pods}."), node=node.name, pods=listed(pod.name for pod in left))
        return None


def _mislabelled(node: Node, wanted: Group) -> Prose:
    """The words name the first label at fault."""
    unmet = (each for selector in wanted.selectors for each in selector.requirements if not each.matches(node.labels))
    key = next((each.key for each in unmet), wanted.words[0])
    if key in node.labels:
        return Prose.said(_("`{node}` has the label `{label}`."), node=node.name, label=f"{key}={node.labels[key]}")
    return Prose.said(_("`{node}` has no `{key}` label."), node=node.name, key=key)
