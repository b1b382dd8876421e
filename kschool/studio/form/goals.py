"""The form's part for goals and what-ifs. The fields come from the goals themselves; only their wording is here."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals import CONDITIONS
from kschool.engine.cluster.rules import HOSTNAME
from kschool.studio.document import mapped
from kschool.studio.form.scene import steps
from kschool.studio.form.widgets import AddButton, BoundValue, Widget, row
from kschool.studio.schema import FieldSpec, field_specs
from kschool.studio.suggestions import A_POD

_KINDS = {
    "runs": _("Pods run"),
    "pending": _("Pods stay Pending"),
    "could_use": _("Pods could use exactly these nodes"),
    "selects": _("Pods ask for exactly these node labels"),
    "prefers": _("Pods prefer some nodes to others"),
    "together": _("Pods run together"),
    "apart": _("Pods keep apart"),
    "spread": _("Pods are spread evenly"),
    "one_per_node": _("One pod runs on each node"),
    "packed": _("Pods use so many nodes"),
    "stays": _("Pods never have to leave"),
    "evicted": _("Pods are evicted"),
    "preempted": _("Pods are preempted"),
    "starts": _("Pods start ahead of others"),
    "rolled_out": _("A rollout finishes"),
    "completed": _("A Job succeeds"),
    "requests": _("Pods request so much"),
    "examined": _("The scheduler looks at so many nodes"),
    "scheduled": _("A given scheduler places the pods"),
    "bound": _("Claims have their volumes"),
    "node": _("Nodes are in a given state"),
    "object": _("A field has a given value"),
}
_PODS = _("Which pods"), "pods", ""
_FIELDS: dict[str, tuple[object, str, str]] = {
    "on": (_("On nodes"), "nodes", ""),
    "not_on": (_("Not on nodes"), "nodes", ""),
    "order": (_("Nodes, best first"), "nodes", ""),
    "count": (_("How many"), "", ""),
    "because": (_("Because of"), "", ""),
    "with": (_("With pods"), "pods", ""),
    "from": (_("Away from pods"), "pods", ""),
    "by": (_("Topology key"), "keys", HOSTNAME),
    "evicted by": (_("Evicted by"), "", ""),
    "preempted by": (_("Preempted by"), "pods", ""),
    "scheduled by": (_("Scheduler"), "", "default-scheduler"),
    "max_skew": (_("Largest skew"), "", "1"),
    "nodes": (_("How many nodes"), "", ""),
    "feasible": (_("How many feasible"), "", ""),
    "ahead_of": (_("Ahead of pods"), "pods", ""),
    "image": (_("Image"), "", "nginx:1.29"),
    "cpu": ("CPU", "", "500m, 500m+, 500m..1"),
    "memory": (_("Memory"), "", "1Gi, 1Gi+, 1Gi..2Gi"),
    "skipped": (_("Placed by `nodeName`"), "", ""),
    "bound": (_("Which claims"), "", "data-db-0"),
    "completed": (_("Which Job"), "", "backup"),
    "to": (_("Bound to volumes"), "", ""),
    "used_by": (_("Used by pods"), "pods", ""),
    "mounted_at": (_("Mounted at"), "", "/data"),
    "kept": (_("With the data that they had"), "", ""),
    "node": (_("Which nodes"), "nodes", ""),
    "cordoned": (_("Cordoned"), "", ""),
    "empty": (_("Empty of pods"), "", ""),
    "labelled": (_("Labels"), "nodes", ""),
    "tainted": (_("Taints"), "", "snores=loudly:NoSchedule"),
    "taints": (_("How many taints"), "", ""),
    "object": (_("Which object"), "", "PodDisruptionBudget/web"),
    "field": (_("Field"), "", "status.disruptionsAllowed"),
    "is": (_("Value"), "", ""),
}
"""A label, the list to suggest from, and an example. A field that is not here is shown under its own name."""


def goals(bound: BoundValue) -> Widget:
    def goal(bound: BoundValue) -> list[Widget]:
        return [bound["say"].prose(_("The goal, as students read it")), *_claim(bound, bound["points"])]

    said = {"say": {}, "runs": A_POD}
    return bound.items("", goal, AddButton(_("Add a goal"), said), ordered=True)


def proofs(bound: BoundValue) -> Widget:
    def proof(bound: BoundValue) -> list[Widget]:
        return [*_claim(bound), bound["say"].prose(_("The what-if's name, when the board plays it"), optional=True)]

    help = _("The check fails if one of these does not hold. After the answer, the board may play their what-ifs.")
    return bound.items("", proof, AddButton(_("Add a fact"), {"runs": A_POD}), help=help)


def facts(bound: BoundValue, label: str) -> Widget:
    """A figure proves what is on its board, so a fact offers what-ifs only if it already has some."""

    def fact(bound: BoundValue) -> list[Widget]:
        return _claim(bound) if bound.has("before", "after", "also", "cases") else _condition(bound)

    return bound.items(label, fact, AddButton(_("Add a fact"), {"runs": A_POD}))


def _claim(bound: BoundValue, points: BoundValue | None = None) -> list[Widget]:
    """A claim that is made of cases alone has no condition of its own."""

    def case(bound: BoundValue) -> list[Widget]:
        return [bound["say"].prose(_("What this case tests"), optional=True), *_case(bound)]

    cases = bound["cases"].items("", case, AddButton(_("Add a case"), {"runs": A_POD}))
    further = bound.fold(str(_("Further cases")), cases, open=bound.has("cases"))
    if bound.has("cases") and not bound.has(*CONDITIONS):
        return [further, *([row(points.line(_("Points"), example="1"))] if points else [])]
    return [*_case(bound, points), further]


def _case(bound: BoundValue, points: BoundValue | None = None) -> list[Widget]:
    return [
        *_condition(bound),
        bound.fold(
            str(_("What if…")),
            steps(bound["before"], str(_("…this happens before the answer"))),
            steps(bound["after"], str(_("…this happens after the answer"))),
            open=bound.has("before", "after"),
        ),
        bound.fold(
            str(_("Points and further conditions") if points else _("Further conditions")),
            *([row(points.line(_("Points"), example="1"))] if points else []),
            bound["also"].items("", _condition, AddButton(_("Add a condition"), {"runs": A_POD})),
            open=bound.has("also", "points"),
        ),
    ]


def _condition(bound: BoundValue) -> list[Widget]:
    kind = next((name for name in mapped(bound.data) if name in CONDITIONS), "")
    kinds = {name: _KINDS.get(name, name) for name in CONDITIONS}
    chooser = BoundValue("", bound.languages, bound.route).select(
        _("Met when"), kinds, "condition", kind, redraws=True, wide=True
    )
    fields = [_field(bound[name], kind, name, spec) for name, spec in (field_specs(kind) if kind else {}).items()]
    return [row(chooser, *fields[:1]), *([row(*fields[1:])] if fields[1:] else [])]


def _field(bound: BoundValue, kind: str, name: str, spec: FieldSpec) -> Widget:
    fallback = _PODS if name == kind else (f"`{name}`", "", "")
    label, suggest, example = _FIELDS.get(f"{kind} {name}") or _FIELDS.get(name, fallback)
    if spec.choices and spec.many:
        return bound.ticks(label, {choice: f"`{choice}`" for choice in spec.choices})
    if spec.choices:
        words = {"true": _("Yes"), "false": _("No")}
        return bound.select(label, {"": "—"} | {choice: words.get(choice, choice) for choice in spec.choices})
    example = "3, 2-4, 3+" if spec.is_count else example
    return bound.line(label, "words" if spec.many else "text", suggest=suggest, example=example, keep=name == kind)
