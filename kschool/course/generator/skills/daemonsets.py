"""DaemonSets."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.node_labels import Filter, in_words, label
from kschool.course.generator.rules import QUESTIONS, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.tolerating import toleration
from kschool.course.generator.wording import Text, say, sentences
from kschool.course.generator.workloads import GAP
from kschool.engine.cluster.rules import CONTROL_PLANE, Taint
from kschool.engine.manifests import Json

_CONTROL_PLANE = Taint(CONTROL_PLANE, "", "NoSchedule")
_NO_POD = _("The DaemonSet makes no pod for it.")
_SMALL = {"container": {"resources": {"requests": {"cpu": "200m"}}}}


class _Fleet:
    """A fleet is the nodes that a DaemonSet's `nodeSelector` picks."""

    def __init__(self, draw: Draw) -> None:
        self.draw, self.label = draw, label(draw)
        self.selector = {self.label.key: self.label.values[0]}
        self.spec = {"nodeSelector": self.selector}
        self.nodes = Filter([self.label], [[self.label.is_(0)]], is_selector=True)
        [self.member], outsiders = self.nodes.traits(draw)
        self.outsiders = [replace(each, reason=sentences(each.reason, _NO_POD)) for each in outsiders]
        reason = _("It has the label, and a DaemonSet's pod tolerates the cordon.")
        self.cordoned = Trait(reason, self.selector, fields={"cordoned": True})

    def control_plane(self, reason: Text) -> Trait:
        return Trait(reason, self.selector, [f"{_CONTROL_PLANE.key}:NoSchedule"])

    def closed_control_plane(self) -> Trait:
        return self.control_plane(sentences(_("The pod does not tolerate the control plane's taint."), _NO_POD))

    def rule(self, spec: Json, passing: list[Trait], failing: list[Trait], task: Task | None = None) -> Rule:
        reason = _("The pod is made for this node, but its CPU is all requested, so the pod stays Pending.")
        full = Trait(reason, self.selector, residents=[Resident(self.draw.app(), {"cpu": "2"})], fields={"cpu": "2"})
        # In a decider, another rule brings the requests.
        spec = self.spec | spec | ({} if self.draw.type == "decider" else _SMALL)
        return Rule("TaintToleration", spec, passing, failing, task, stuck=[full], kind="DaemonSet")

    def task(self, requirement: Text, spec: Json, mistake: Slip, admitted: list[Trait], refused: list[Trait]) -> Task:
        pod = self.draw.pod

        def goals(board: Board, newcomers: Board) -> list[Json]:
            now = _("`{pod}` runs one pod on each node that it should, and none elsewhere.")
            later = _("That still holds when new nodes join the cluster.")
            small = _("Each pod requests a fifth of a core.")
            usable = [*board.usable, *newcomers.usable]
            goals: list[Json] = [
                {"say": say(now, pod=pod), "one_per_node": pod, "on": board.usable},
                {"say": later, "after": newcomers.joining, "one_per_node": pod, "on": usable},
            ]
            return [*goals, {"say": small, "requests": pod, "cpu": "200m"}] if self.draw.type == "cure" else goals

        may = ["node-selector", "node-affinity", "tolerations"]
        said = say(requirement, condition=in_words(self.label.is_(0)))
        if self.draw.type == "cure":
            may.append("requests")
            said = sentences(said, _("Each pod requests a fifth of a core."))
        reason = _(
            "`cpu: 200` is 200 whole cores. A DaemonSet's pods need room like any others, and a fifth of a core "
            "is `200m`."
        )
        fault = Slip(self.spec | spec | {"container": {"resources": {"requests": {"cpu": 200}}}}, reason)
        hint = _(
            "A DaemonSet's rules go in its pod template, just as in a pod: `nodeSelector`, and `tolerations` if needed."
        )
        _members, outsiders = self.nodes.decoys()
        return Task(said, hint, may, mistake, fault, admitted, [*refused, *outsiders], _SMALL | GAP, goals)


def _selector(draw: Draw) -> Rule:
    fleet = _Fleet(draw)
    requirement = _("Its pods run only on nodes where {condition}.")
    mistake = Slip(_SMALL, _("Without a `nodeSelector`, a DaemonSet runs on every node."))
    task = fleet.task(requirement, {}, mistake, [fleet.cordoned], [])
    return fleet.rule({}, [fleet.member] * (1 + draw.is_task), fleet.outsiders, task)


def _cordon(draw: Draw) -> Rule:
    fleet = _Fleet(draw)
    return fleet.rule({}, [fleet.cordoned], [*fleet.outsiders, fleet.closed_control_plane()])


def _control_plane(draw: Draw) -> Rule:
    fleet = _Fleet(draw)
    if not draw.is_task and draw.chance(0.6):
        return fleet.rule({}, [fleet.member, fleet.cordoned], [fleet.closed_control_plane(), *fleet.outsiders])
    opened = fleet.control_plane(_("It has the label, and the pod tolerates the control plane's taint."))
    requirement = _(
        "Its pods run only on nodes where {condition}. That includes control-plane nodes, despite their taint."
    )
    mistake = Slip(
        fleet.spec | _SMALL,
        _("A DaemonSet does not tolerate the control plane's taint by itself, so that node gets no pod."),
    )
    spec = toleration(_CONTROL_PLANE)
    key = _CONTROL_PLANE.key
    others = ({"key": key, "operator": "Exists"}, {"key": key, "effect": "NoSchedule"})
    also_right = [fleet.spec | {"tolerations": [each]} | _SMALL for each in others]
    task = replace(fleet.task(requirement, spec, mistake, [fleet.cordoned], []), also_right=also_right)
    return fleet.rule(spec, [opened, fleet.member] if draw.is_task else [opened], fleet.outsiders, task)


SKILL = Skill(
    "daemonsets",
    pgettext_lazy("skill", "DaemonSets"),
    "13-every-room",
    _(
        "First find the nodes that the DaemonSet makes a pod for, by labels and taints. Then see whether "
        "the pod fits there."
    ),
    (
        Idea(
            "daemonsets-obey-selectors",
            _(
                "A DaemonSet makes a pod only for the nodes that its template allows, and that pod must still fit "
                "there."
            ),
            _selector,
        ),
        Idea(
            "daemonsets-ignore-cordons",
            _("A DaemonSet's pods tolerate a cordon automatically, so a cordoned node still gets one."),
            _cordon,
            1,
            QUESTIONS,
        ),
        Idea(
            "control-plane-needs-toleration",
            _("A DaemonSet needs a toleration of its own to run on a tainted control-plane node."),
            _control_plane,
            2,
        ),
    ),
    companions=("taints",),
)
