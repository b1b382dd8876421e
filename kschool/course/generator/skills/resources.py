"""Requests, limits and room. Sizes come in units of 250m or 1Gi, which are easy to add up in the head."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.goals import filter_goals
from kschool.course.generator.rules import QUESTIONS, TASKS, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import Text, say
from kschool.course.generator.workloads import GAP, merged
from kschool.engine.manifests import Json

_NAMES: dict[str, Text] = {"cpu": "CPU", "memory": pgettext_lazy("resource", "memory")}
_LARGEST_REQUEST = {
    "cpu": _("Its CPU request is as large as possible without leaving the pod Pending."),
    "memory": _("Its memory request is as large as possible without leaving the pod Pending."),
}
_NODE_SIZES = (8, 16)
_PLUGIN = "NodeResourcesFit"


def _asking(field: str = "requests", **amounts: str) -> Json:
    return {"resources": {field: amounts}}


class _Demand:
    """A demand is one resource, and how many units of it the pod needs."""

    def __init__(self, draw: Draw, resource: str = "", need: int = 0) -> None:
        self.draw, self.tenant = draw, draw.app()
        self.resource = resource or draw.choice(("cpu", "memory"))
        self.need = need or draw.between(3, 6)

    def amount(self, units: int) -> str:
        return f"{250 * units}m" if self.resource == "cpu" else f"{units}Gi"

    def asking(self, units: int, field: str = "requests") -> Json:
        return _asking(field, **{self.resource: self.amount(units)})

    def node(self, spare: int, *, is_empty: bool = False) -> Trait:
        """The node has so many units more than the pod needs, or fewer if that is negative."""
        free = self.need + spare
        size = free if is_empty else self.draw.choice(_NODE_SIZES)
        residents = [Resident(self.tenant, {self.resource: self.amount(size - free)})] if size > free else []
        if spare < 0:
            reason = _("The node has only `{free}` of {resource} left, and the pod needs `{need}`.")
        else:
            reason = _("The node has `{free}` of {resource} left, enough for the pod's `{need}`.")
        said = say(reason, resource=_NAMES[self.resource], free=self.amount(free), need=self.amount(self.need))
        return Trait(said, residents=residents, fields={self.resource: self.amount(size)})

    def rule(self, spec: Json, task: Task | None = None) -> Rule:
        failing = [self.node(-1), self.node(-1, is_empty=True), self.node(-2), self.node(-2, is_empty=True)]
        return Rule(_PLUGIN, spec, [self.node(0), self.node(1)], failing, task)


def _task(draw: Draw, requirement: Text, amounts: dict[str, str], mistake: Slip, fault: Slip | None) -> Task:
    def goals(board: Board, newcomers: Board) -> list[Json]:
        exact = say(_("`{pod}` requests the required amount."), pod=draw.pod)
        return [*filter_goals(draw.pod, board, newcomers), {"say": exact, "requests": draw.pod, **amounts}]

    hint = _("Requests go in the container, under `resources.requests`. `1000m` is one core, and `1024Mi` is `1Gi`.")
    return Task(requirement, hint, ("requests",), mistake, fault, starter={"container": GAP}, goals=goals)


def _free_room(draw: Draw) -> Rule:
    demand = _Demand(draw)
    units = demand.need
    spec = {"container": demand.asking(units)}
    too_much = {"container": demand.asking(units + draw.between(1, 3))}
    reason = _(
        "The pod asks for more than is left on any node that it may use. The most that it can request is `{amount}`."
    )
    task = _task(
        draw,
        _LARGEST_REQUEST[demand.resource],
        {demand.resource: demand.amount(demand.need)},
        Slip(
            {"container": demand.asking(units - 1)},
            _("That fits, but a larger request would fit too. A request may take all that a node has left."),
        ),
        Slip(too_much, say(reason, amount=demand.amount(demand.need))),
    )
    rule = demand.rule(spec, task)
    return replace(rule, passing=rule.passing[:1]) if draw.is_task else rule


def _units(draw: Draw) -> Rule:
    demand, mebibytes = _Demand(draw, "cpu", draw.choice((3, 5, 6))), draw.choice((256, 384, 512))
    cores, cpu, memory = demand.need / 4, demand.amount(demand.need), f"{mebibytes}Mi"
    reason = _("`cpu: {number}` means {number} whole cores. For thousandths of a core, add `m`.")
    no_suffix = Slip({"container": _asking(cpu=cpu[:-1], memory=memory)}, say(reason, number=cpu[:-1]))
    reason = _("`{number}Gi` is 1,024 times the required amount. The suffix for MiB is `Mi`.")
    gibibytes = Slip({"container": _asking(cpu=cpu, memory=f"{mebibytes}Gi")}, say(reason, number=mebibytes))
    reason = _("For memory, a lowercase `m` means thousandths of a byte. The suffix for MiB is `Mi`.")
    millibytes = Slip({"container": _asking(cpu=cpu, memory=f"{mebibytes}m")}, reason)
    requirement = _("It requests {cores} CPU cores and {mebibytes} MiB of memory.")
    amounts = {"cpu": cpu, "memory": memory}
    said = say(requirement, cores=cores, mebibytes=mebibytes)
    return demand.rule(
        {"container": _asking(**amounts)}, _task(draw, said, amounts, millibytes, draw.choice((no_suffix, gibibytes)))
    )


def _both(draw: Draw) -> Rule:
    demands = draw.shuffled([_Demand(draw, "cpu"), _Demand(draw, "memory")])

    def node(*spares: int) -> Trait:
        parts = [demand.node(spare) for demand, spare in zip(demands, spares, strict=True)]
        requests = merged(resident.fields for part in parts for resident in part.residents)
        reason = next((part.reason for part, spare in zip(parts, spares, strict=True) if spare < 0), None)
        if reason is None:
            free = {each.resource: each.amount(each.need + spare) for each, spare in zip(demands, spares, strict=True)}
            reason = say(
                _("The node has `{cpu}` of CPU and `{memory}` of memory left, which is enough of both."), **free
            )
        sizes = merged(part.fields for part in parts)
        return Trait(reason, residents=[Resident(demands[0].tenant, requests)], fields=sizes)

    spec = {"container": _asking(**{demand.resource: demand.amount(demand.need) for demand in demands})}
    return Rule(_PLUGIN, spec, [node(0, 0), node(1, 0)], [node(1, -1), node(-1, 1), node(0, -2), node(-2, 1)])


def _sidecar(draw: Draw) -> Rule:
    units, share = draw.between(4, 6), draw.between(1, 2)
    demand = _Demand(draw, need=units)
    sidecar = {"containers": [{"name": "sidecar", "image": "busybox", **demand.asking(share)}]}
    requirement = _("The whole pod, its sidecar included, requests `{amount}` of {resource}.")
    reason = _("The sidecar's request comes on top of that, so the pod asks for too much.")
    total = demand.amount(demand.need)
    whole = Slip({"container": demand.asking(units)} | sidecar, reason)
    task = _task(
        draw, say(requirement, amount=total, resource=_NAMES[demand.resource]), {demand.resource: total}, whole, None
    )
    return demand.rule(
        {"container": demand.asking(units - share)} | sidecar, replace(task, starter={"container": GAP} | sidecar)
    )


def _init_container(draw: Draw) -> Rule:
    larger, smaller = draw.between(4, 6), 2
    demand = _Demand(draw, need=larger)
    app, init = draw.shuffled((larger, smaller))
    return demand.rule(
        {
            "container": demand.asking(app),
            "initContainers": [{"name": "setup", "image": "busybox", **demand.asking(init)}],
        }
    )


def _limits(draw: Draw) -> Rule:
    units = draw.between(3, 6)
    demand = _Demand(draw, need=units)
    return demand.rule({"container": merged([demand.asking(units), demand.asking(8, "limits")])})


def _limits_only(draw: Draw) -> Rule:
    units = draw.between(3, 6)
    demand = _Demand(draw, need=units)
    return demand.rule({"container": demand.asking(units, "limits")})


SKILL = Skill(
    "resources",
    pgettext_lazy("skill", "Resources"),
    "11-is-there-room",
    _("Work out the pod's total request. Then, for each node, subtract its pods' requests from its capacity."),
    (
        Idea(
            "room-is-what-is-unrequested",
            _(
                "What counts is a node's capacity minus its pods' requests. An exact fit is enough, and even an "
                "empty node can be too small."
            ),
            _free_room,
            tempts_pending=True,
        ),
        Idea(
            "units-matter",
            _(
                "CPU is measured in cores, or in thousandths of a core with the suffix `m`. Memory is usually given "
                "in `Mi` or `Gi`."
            ),
            _units,
            1,
            TASKS,
            tempts_pending=True,
        ),
        Idea(
            "limits-do-not-place",
            _("The scheduler goes by requests. A limit may be higher than what the node has left."),
            _limits,
            1,
            QUESTIONS,
            tempts_pending=True,
        ),
        Idea(
            "every-resource-must-fit",
            _("CPU and memory must both fit on the same node. Plenty of one does not make up for the other."),
            _both,
            2,
            QUESTIONS,
        ),
        Idea(
            "containers-add-up",
            _("A pod needs the sum of its containers' requests, all on one node."),
            _sidecar,
            2,
            (*QUESTIONS, "write"),
        ),
        Idea(
            "init-containers-take-turns",
            _(
                "An init container finishes before the app container starts, so the pod needs the larger of their "
                "two requests, not the sum."
            ),
            _init_container,
            2,
            QUESTIONS,
            tempts_pending=True,
        ),
        Idea(
            "limit-becomes-request",
            _("A container that has a limit and no request gets a request equal to the limit."),
            _limits_only,
            2,
            QUESTIONS,
        ),
    ),
    companions=("labels", "taints", "ports", "anti-affinity"),
)
