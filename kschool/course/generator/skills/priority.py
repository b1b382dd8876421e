"""Priority and preemption. Every node has two cores, and the pod needs one of them."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import QUESTIONS, TASKS, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import Text, say, series
from kschool.course.generator.workloads import GAP
from kschool.engine.manifests import Json

_REQUEST = {"container": {"resources": {"requests": {"cpu": "1"}}}}
_PLAIN_NAMES = ("low", "medium", "high", "critical")
_OTHER_NAMES = ("batch", "internal", "online", "nightly", "analytics", "platform")


class _Classes:
    """There are four classes, known by their ranks from 0 up. Beyond level 1, only their values tell the order."""

    def __init__(self, draw: Draw, own: int, *, preempts: bool = True) -> None:
        self.draw, self.own, self.preempts = draw, own, preempts
        self.names = list(_PLAIN_NAMES) if draw.level == 1 else draw.shuffled(_OTHER_NAMES)[:4]
        self.values = draw.choice(((10, 100, 1000, 10000), (100, 200, 500, 900), (50, 400, 2000, 8000)))
        self.apps = [draw.app() for _name in self.names]

    def spec(self, rank: int) -> Json:
        return _REQUEST | {"priorityClassName": self.names[rank]}

    def node(self, reason: Text, *tenants: tuple[int, str]) -> Trait:
        """Each tenant is a rank, and the CPU that it requests. The board shows only the node's total."""
        note = _("The pod `{pod}` requests `cpu: {cpu}`.")
        residents = []
        for rank, cpu in tenants:
            fields = {"cpu": cpu, "spec": {"priorityClassName": self.names[rank]}}
            is_told = len(tenants) > 1 and rank < self.own
            residents.append(Resident(self.apps[rank], fields, note if is_told else "", {"cpu": cpu}))
        return Trait(reason, residents=residents, fields={"cpu": "2"})

    def full(self, rank: int) -> Trait:
        if rank < self.own:
            reason = _(
                "The node is full, but its pod's priority ({theirs}) is lower than the new pod's ({ours}), so that "
                "pod is preempted."
            )
        else:
            reason = _(
                "The node is full. Its pod cannot be preempted, because its priority ({theirs}) is not lower than "
                "the new pod's ({ours})."
            )
        return self.node(say(reason, theirs=self.values[rank], ours=self.values[self.own]), (rank, "2"))

    def roomy(self) -> Trait:
        return self.node(
            _("The node has one core free, so nothing needs to be preempted."), (self.draw.between(0, 3), "1")
        )

    def protected(self) -> list[Trait]:
        return [self.full(rank) for rank in range(self.own, 4)]

    def rule(self, passing: Trait, failing: list[Trait], *, always_runs: bool = False) -> Rule:
        objects, listed = [], list(zip(self.names, self.values, strict=True))
        if self.draw.level > 1:
            listed.sort()
        for name, value in listed:
            head = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name}}
            never = name == self.names[self.own] and not self.preempts
            objects.append(head | {"value": value} | ({"preemptionPolicy": "Never"} if never else {}))
        valued = pgettext_lazy("a PriorityClass and its value", "`{name}` ({value})")
        classes = [say(valued, name=name, value=value) for name, value in listed]
        notes = [say(_("The PriorityClasses and their values are {classes}."), classes=series(classes))]
        if not self.preempts:
            notes.append(say(_("`{name}` has `preemptionPolicy: Never`."), name=self.names[self.own]))
        spec = self.spec(self.own)
        return Rule("NodeResourcesFit", spec, [passing], failing, always_runs=always_runs, objects=objects, notes=notes)


def _strictly_lower(draw: Draw) -> Rule:
    classes = _Classes(draw, draw.between(1, 2))
    rule = classes.rule(classes.full(classes.own - 1), classes.protected())
    return replace(rule, task=_task(draw, classes))


def _task(draw: Draw, classes: _Classes) -> Task:
    pod, own = draw.pod, classes.own
    lower, same = classes.names[own - 1], classes.names[own]

    def goals(board: Board, _newcomers: Board) -> list[Json]:
        runs = _("`{pod}` runs by preempting a pod whose PriorityClass is `{name}`.")
        waits = _("If that pod's node is cordoned beforehand, `{pod}` stays Pending and preempts no other pod.")
        return [
            {"say": say(runs, pod=pod, name=lower), "runs": pod, "on": board.usable},
            {"say": say(waits, pod=pod), "before": [f"kubectl cordon {' '.join(board.usable)}"], "pending": pod},
        ]

    requirement = _(
        "It uses one of the existing PriorityClasses. It can preempt pods of the class `{lower}`, but not those of "
        "the class `{same}`."
    )
    too_high = _(
        "That PriorityClass has a higher value than `{name}`, so the pod could preempt pods of the class `{name}` too."
    )
    too_low = _("The pod's own PriorityClass is `{name}`, so it cannot preempt other pods of that class.")
    return Task(
        say(requirement, lower=lower, same=same),
        _("`priorityClassName` goes in the pod's `spec`. Compare the values of the classes."),
        may=("priority",),
        mistake=Slip(classes.spec(own + 1), say(too_high, name=same)),
        fault=Slip(classes.spec(own - 1), say(too_low, name=lower)),
        starter=_REQUEST | GAP,
        goals=goals,
        stands_alone=True,
    )


def _enough_room(draw: Draw) -> Rule:
    classes = _Classes(draw, draw.between(1, 2))
    reason = _(
        "Preempting the node's only lower-priority pod would free just `500m`, and the new pod needs a whole core."
    )
    too_little = classes.node(reason, (0, "500m"), (3, "1500m"))
    reason = _("Preempting the node's lower-priority pod frees a whole core, which is enough.")
    return classes.rule(classes.node(reason, (classes.own - 1, "1"), (3, "1")), [too_little, *classes.protected()])


def _lowest_victim(draw: Draw) -> Rule:
    classes = _Classes(draw, draw.between(2, 3))
    reason = _("The pod on this node could be preempted, but another node has a pod of even lower priority.")
    spared = [classes.node(reason, (rank, "2")) for rank in range(1, classes.own)]
    return classes.rule(classes.full(0), [*spared, *classes.protected()], always_runs=True)


def _last_resort(draw: Draw) -> Rule:
    classes = _Classes(draw, draw.between(2, 3))
    reason = _("The node is full. Its pod has a lower priority, but is not preempted while another node has room.")
    spared = [classes.node(reason, (rank, "2")) for rank in range(classes.own)]
    return classes.rule(classes.roomy(), [*spared, *classes.protected()], always_runs=True)


def _never(draw: Draw) -> Rule:
    classes = _Classes(draw, draw.between(2, 3), preempts=False)
    reason = _("The node is full, and the new pod's PriorityClass does not allow it to preempt.")
    return classes.rule(classes.roomy(), [classes.node(reason, (rank, "2")) for rank in range(4)])


SKILL = Skill(
    "priority",
    pgettext_lazy("skill", "Priority and preemption"),
    "12-who-goes-first",
    _(
        "Look for a node with room first. If there is none, see where removing lower-priority pods would free "
        "enough room."
    ),
    (
        Idea(
            "only-lower-is-preempted",
            _("A pod can preempt only pods of lower priority, never pods of equal priority."),
            _strictly_lower,
            1,
            ("predict", *TASKS),
        ),
        Idea(
            "preemption-is-a-last-resort",
            _("Preemption happens only when no node has room, however high the pod's priority is."),
            _last_resort,
            1,
            QUESTIONS,
        ),
        Idea(
            "victims-must-free-enough",
            _("Preemption happens on a node only if removing its lower-priority pods would make room for the new pod."),
            _enough_room,
            2,
            ("predict",),
        ),
        Idea(
            "lowest-victim-goes",
            _(
                "Among the nodes where preemption would work, the scheduler picks the one whose victims have the "
                "lowest priority."
            ),
            _lowest_victim,
            2,
            ("predict",),
        ),
        Idea(
            "never-preempts",
            _(
                "With `preemptionPolicy: Never`, a pod still goes ahead of lower-priority pods in the queue, but "
                "never preempts a running pod."
            ),
            _never,
            2,
            QUESTIONS,
        ),
    ),
    companions=("labels", "taints"),
)
