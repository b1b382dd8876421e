"""DaemonSets."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.node_labels import Filter, in_words, label
from kschool.course.generator.rules import QUESTIONS, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.tolerating import UNTAINTED, toleration
from kschool.course.generator.wording import Text, bullets, say, sentences
from kschool.course.generator.workloads import GAP
from kschool.engine.cluster.rules import CONTROL_PLANE, Taint
from kschool.engine.manifests import Json

_CONTROL_PLANE = Taint(CONTROL_PLANE, "", "NoSchedule")
_NO_POD = _("The DaemonSet creates no pod for this node.")
_MUST_FIT = _(
    "A DaemonSet creates pods only for the nodes that its template allows, and each pod must still fit on its node."
)
_SMALL = {"container": {"resources": {"requests": {"cpu": "200m"}}}}
_SMALL_IN_WORDS = _("Each pod requests 0.2 CPU cores.")


class _Fleet:
    """A fleet is the nodes that a DaemonSet's `nodeSelector` picks."""

    def __init__(self, draw: Draw) -> None:
        self.draw, self.label = draw, label(draw)
        self.selector = {self.label.key: self.label.values[0]}
        self.spec = {"nodeSelector": self.selector}
        self.nodes = Filter([self.label], [[self.label.is_(0)]], selector_keys=self.selector)
        [self.member], outsiders = self.nodes.traits(draw)
        if draw.type == "decider":
            # There the reason stands under the name of the plugin for taints.
            self.member = replace(self.member, reason=UNTAINTED.reason)
        self.outsiders = [replace(each, reason=sentences(each.reason, _NO_POD)) for each in outsiders]
        reason = _("The node is cordoned, but that does not stop a DaemonSet's pod.")
        self.cordoned = Trait(reason, self.selector, fields={"cordoned": True})

    def control_plane(self, reason: Text) -> Trait:
        return Trait(reason, self.selector, [f"{_CONTROL_PLANE.key}:NoSchedule"])

    def closed_control_plane(self) -> Trait:
        return self.control_plane(sentences(_("The pod does not tolerate the control-plane taint."), _NO_POD))

    def rule(self, spec: Json, passing: list[Trait], failing: list[Trait], task: Task | None = None) -> Rule:
        reason = _(
            "The DaemonSet creates its pod for this node, but all of the node's CPU is already requested, so the "
            "pod stays Pending."
        )
        filler = Resident(self.draw.app(), {"cpu": "2"})
        full = Trait(reason, self.selector, residents=[filler], fields={"cpu": "2"}, truth=_MUST_FIT)
        # In a decider, another rule brings the requests.
        spec = self.spec | spec | ({} if self.draw.type == "decider" else _SMALL)
        return Rule("TaintToleration", spec, passing, failing, task, stuck=[full], kind="DaemonSet")

    def task(self, requirement: Text, spec: Json, mistake: Slip, admitted: list[Trait], refused: list[Trait]) -> Task:
        pod = self.draw.pod

        def goals(board: Board, newcomers: Board) -> list[Json]:
            now = _("`{pod}` runs one pod on every node that the requirements allow, and none elsewhere.")
            later = _("When new nodes join, `{pod}` runs a pod on those that the requirements allow, and on no others.")
            usable = [*board.usable, *newcomers.usable]
            goals: list[Json] = [
                {"say": say(now, pod=pod), "one_per_node": pod, "on": board.usable},
                {"say": say(later, pod=pod), "after": newcomers.joining, "one_per_node": pod, "on": usable},
            ]
            return (
                [*goals, {"say": _SMALL_IN_WORDS, "requests": pod, "cpu": "200m"}]
                if self.draw.type == "cure"
                else goals
            )

        may = ["node-selector", "node-affinity", "tolerations"]
        said = say(requirement, condition=in_words(self.label.is_(0)))
        if self.draw.type == "cure":
            may.append("requests")
            said = sentences(said, bullets([_SMALL_IN_WORDS]))
        reason = _(
            "`cpu: 200` means 200 whole cores, and a DaemonSet's pods need room like any others. For 0.2 cores, "
            "write `200m`."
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
    opened = fleet.control_plane(_("The pod tolerates the control-plane taint."))
    requirement = _(
        "Its pods run only on nodes where {condition}. The control-plane taint must not keep them off such a node."
    )
    mistake = Slip(
        fleet.spec | _SMALL,
        _("A DaemonSet's pods do not tolerate the control-plane taint automatically, so that node gets no pod."),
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
        "First use labels and taints to find the nodes that the DaemonSet creates a pod for. Then see whether the "
        "pod fits there."
    ),
    (
        Idea(
            "daemonsets-obey-selectors",
            _MUST_FIT,
            _selector,
        ),
        Idea(
            "daemonsets-ignore-cordons",
            _("A DaemonSet's pods tolerate a cordon automatically, so a cordoned node still gets one."),
            _cordon,
            1,
            QUESTIONS,
            tempts_pending=True,
        ),
        Idea(
            "control-plane-needs-toleration",
            _("To run on a tainted control-plane node, a DaemonSet needs a toleration in its pod template."),
            _control_plane,
            2,
            (*QUESTIONS, "write"),
        ),
    ),
    companions=("taints",),
)
