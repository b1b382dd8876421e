"""What has changed around a pod since it was placed: countdowns, and rules that no longer hold."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.controllers import due_at
from kschool.engine.controllers.taint_eviction import shortest_stay
from kschool.engine.scheduler import refusals
from kschool.engine.scheduler.plugins.taint_toleration import UntoleratedTaint
from kschool.explain.context import PodContext
from kschool.explain.filtering import reasons_against
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import describe_selector
from kschool.explain.rules.storage import unbound_claim_notes
from kschool.explain.sentence import listed, paragraph, say


def since_placement(context: PodContext) -> Iterator[Reason]:
    pod = context.pod
    if not pod.occupied_node:
        return
    due = due_at(context.cluster, pod.key)
    node = context.cluster.nodes.get(pod.occupied_node)
    if not node:
        if due is not None:
            template = _("Its node does not exist, so Kubernetes will remove the pod in {seconds} s.")
            yield Reason(say(template, seconds=due - context.cluster.now))
        return
    yield from unbound_claim_notes(context)
    yield from _countdown(context, node, due)
    for rejection in refusals(pod.template, node, (), ("NodeAffinity", "TaintToleration")):
        if not isinstance(rejection, UntoleratedTaint):
            text = _("The node no longer matches the pod's rule, yet the pod stays: that is `IgnoredDuringExecution`.")
        elif rejection.taint.effect == "NoSchedule":
            text = _(
                "The pod stays in spite of a taint, because `NoSchedule` only turns away pods that are being scheduled."
            )
        else:
            continue
        (reason,) = reasons_against(context, [rejection], node.name)
        yield Reason(say(text), reason.pointers, details=(reason,))
    # Pod affinity was never checked for a pod that named its node, so it cannot have stopped holding.
    if not pod.template.node_name or pod.uid in context.cluster.imported:
        yield from _broken_pod_affinity(context, node)


def _countdown(context: PodContext, node: Node, due: int | None) -> Iterator[Reason]:
    taints = tuple(taint for taint in node.taints if taint.effect == "NoExecute")
    if not taints:
        return
    _seconds, limiting = shortest_stay(context.pod, node)
    if limiting and due is not None:
        taints = (limiting,)
    tolerations = enumerate(context.pod.template.tolerations)
    lines = context.lines(*(("tolerations", index) for index, each in tolerations if any(map(each.tolerates, taints))))
    shown = listed(list(map(str, taints)))
    if due is None:
        text = say(_("It tolerates {taints} with no `tolerationSeconds`, so it may stay for ever."), taints=shown)
    else:
        template = _("It will be evicted in {seconds} s, when its toleration of {taints} runs out.")
        text = say(template, seconds=due - context.cluster.now, taints=shown)
        if not lines and all(taint.key.startswith("node.kubernetes.io/") for taint in taints):
            text = paragraph(
                text, say(_("Kubernetes gives every pod 300 s for a node that is not ready or unreachable."))
            )
    yield Reason(text, Pointers(lines, (node.name,), taints=taints))


def _broken_pod_affinity(context: PodContext, node: Node) -> Iterator[Reason]:
    for term in (term for term in context.pod.template.pod_terms if not term.weight):
        domain = node.labels.get(term.topology_key)
        neighbours = [] if domain is None else context.neighbours(term.topology_key, domain)
        near = [pod for pod in neighbours if context.selects(term, pod)]
        if term.anti and near:
            template = _(
                "It is now near {pods} against its anti-affinity, yet it stays: that is `IgnoredDuringExecution`."
            )
        elif not (term.anti or near or context.selects(term, context.pod)):
            template = _("It is no longer near {pods}, yet it stays: that is `IgnoredDuringExecution`.")
        else:
            continue
        pointers = Pointers(
            context.lines(term.path), (node.name,), (term.topology_key,), pods=tuple(pod.key for pod in near)
        )
        yield Reason(say(template, pods=describe_selector(term.selector)), pointers)
