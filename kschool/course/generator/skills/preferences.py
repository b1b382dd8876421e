"""Preferred node affinity."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.goals import filter_goals
from kschool.course.generator.node_labels import (
    Label,
    Labels,
    all_labellings,
    in_words,
    label,
    required,
    with_unseen_values,
    written,
)
from kschool.course.generator.rules import QUESTIONS, Idea, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import say
from kschool.course.generator.workloads import merged
from kschool.engine.cluster.rules import PREFERRED
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement


class _Wish(NamedTuple):
    weight: int
    condition: Requirement


def _preferring(wishes: Sequence[_Wish]) -> Json:
    terms = [{"weight": weight, "preference": written([condition])} for weight, condition in wishes]
    return {"affinity": {"nodeAffinity": {PREFERRED: terms}}}


def _trait(wishes: Sequence[_Wish], labels: Labels, best: int = 0) -> Trait:
    """`best` is the winner's total, for a node that loses to it."""
    weights = [wish.weight for wish in wishes if wish.condition.matches(labels)]
    if not weights:
        return Trait(_("The node matches no preference, so its total weight is 0."), labels)
    total = f"{' + '.join(map(str, weights))} = {sum(weights)}" if weights[1:] else weights[0]
    reason = _("The node's total weight is {total}, and no available node has more.")
    if best:
        reason = _("The node's total weight is {total}, but another node has {best}.")
    return Trait(say(reason, total=total, best=best), labels, rank=sum(weights))


def _contest(draw: Draw, labels: Sequence[Label], wishes: Sequence[_Wish], best: Labels, trap: Labels) -> Rule:
    """Every other node earns at most four fifths of the winner's weight, which no other score makes up."""
    winner = _trait(wishes, best)
    traits = (_trait(wishes, each, winner.rank) for each in draw.shuffled(all_labellings(labels)) if each != trap)
    behind = [_trait(wishes, trap, winner.rank), *(trait for trait in traits if trait.rank <= 0.8 * winner.rank)]
    return Rule("NodeAffinity", _preferring(draw.shuffled(wishes)), [winner], behind, always_runs=True)


def _goals(pod: str, board: Board, newcomers: Board) -> list[Json]:
    roles = {name: role for name, role in (board.roles | newcomers.roles).items() if role.is_usable}
    ranks = sorted({role.traits[0].rank for role in roles.values()} - {0}, reverse=True)
    order = [[name for name, role in roles.items() if role.traits[0].rank == rank] for rank in ranks]
    ranked = say(_("`{pod}` ranks the nodes, new ones included, as the requirements describe."), pod=pod)
    # Without this, a hard rule would seem to prefer the only nodes that it allows.
    has_a_choice = {"could_use": pod, "on": list(roles)}
    goal = {"say": ranked, "before": newcomers.joining, "prefers": pod, "order": order, "also": has_a_choice}
    return [*filter_goals(pod, board, newcomers), goal]


def _task(draw: Draw, labels: Sequence[Label], wishes: Sequence[_Wish]) -> Rule:
    traits = [_trait(wishes, each) for each in draw.shuffled(all_labellings(labels))]
    top, *lesser = (wish.condition for wish in wishes)
    hard = Slip(
        required([[top]]),
        _(
            "A required rule leaves the pod Pending when no node satisfies it. A preference belongs under "
            "`preferredDuringSchedulingIgnoredDuringExecution`."
        ),
    )
    if lesser:
        template = _(
            "It prefers nodes where {one}. It also prefers nodes where {other}, but less strongly. Neither is required."
        )
        requirement = say(template, one=in_words(top), other=in_words(lesser[0]))
        equal_weights = _preferring([wish._replace(weight=50) for wish in wishes])
        mistake = Slip(
            equal_weights,
            _("The order of the list does not matter. The stronger preference needs the higher `weight`."),
        )
        fault = hard._replace(spec=merged([hard.spec, _preferring(wishes[1:])]))
    else:
        requirement = say(_("It prefers nodes where {condition}, but can run on others too."), condition=in_words(top))
        dropped = Slip({}, _("The pod runs, but now it has no preference at all."))
        mistake, fault = dropped if draw.type == "cure" else hard, hard
    task = Task(
        requirement,
        _(
            "Under `affinity.nodeAffinity`, write `preferredDuringSchedulingIgnoredDuringExecution`. Each item "
            "has a `weight` and a `preference`."
        ),
        may=("node-selector", "node-affinity"),
        mistake=mistake,
        fault=fault,
        admitted=[*traits, *(_trait(wishes, each) for each in with_unseen_values({}, labels))],
        goals=lambda board, newcomers: _goals(draw.pod, board, newcomers),
    )
    lesser_nodes = [trait for trait in traits if not top.matches(trait.labels)]
    best = max(traits, key=lambda trait: trait.rank)
    on_board = lesser_nodes if draw.type == "cure" else [best, lesser_nodes[0]]
    return Rule("NodeAffinity", _preferring(wishes), on_board, [], task)


def _not_a_must(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw, 2)
    if draw.is_task:
        return _task(draw, [first], [_Wish(draw.choice((50, 80, 100)), first.is_(0))])
    wishes = [_Wish(draw.choice((70, 80, 100)), first.is_(0)), _Wish(draw.choice((10, 20, 30)), second.is_(0))]
    rule = _contest(draw, [first, second], wishes, {second.key: second.values[0]}, {first.key: first.values[1]})
    if draw.chance():
        return rule
    reason = _(
        "The node would have the highest total weight, but it is cordoned, and only nodes that pass the filters are "
        "scored."
    )
    return replace(rule, anchors=[Trait(reason, {first.key: first.values[0]}, fields={"cordoned": True})])


def _heavier(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw, 2)
    wishes = [_Wish(draw.choice((60, 80, 90)), first.is_(0)), _Wish(draw.choice((10, 20, 40)), second.is_(0))]
    if draw.is_task:
        return _task(draw, [first, second], wishes)
    return _contest(draw, [first, second], wishes, {first.key: first.values[0]}, {second.key: second.values[0]})


def _sum(draw: Draw) -> Rule:
    labels = [label(draw, 2) for _each in range(3)]
    weights = draw.choice(((50, 40, 30), (60, 50, 40), (40, 30, 30), (90, 30, 20), (80, 20, 20)))
    wishes = [_Wish(weight, each.is_(0)) for weight, each in zip(weights, labels, strict=True)]
    one, two = ({each.key: each.values[0] for each in part} for part in (labels[:1], labels[1:]))
    best, trap = (two, one) if sum(weights[1:]) > weights[0] else (one, two)
    return _contest(draw, labels, wishes, best, trap)


def _avoiding(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw, 2)
    wishes = [_Wish(draw.choice((60, 80)), Requirement(first.key, "NotIn", first.values[:1])), _Wish(30, second.is_(0))]
    return _contest(draw, [first, second], wishes, {}, {first.key: first.values[0], second.key: second.values[0]})


SKILL = Skill(
    "preferences",
    pgettext_lazy("skill", "Preferences"),
    "05-would-like",
    _("For each node that passes the filters, add up the weights of the preferences that it matches."),
    (
        Idea(
            "preference-is-no-must",
            _(
                "A preference never rules a node out. If the ideal node is not available, the pod goes to the best "
                "of the rest."
            ),
            _not_a_must,
            tempts_pending=True,
        ),
        Idea(
            "weight-not-order",
            _("A preference's strength comes from its `weight`, not from its place in the list."),
            _heavier,
        ),
        Idea(
            "weights-add-up",
            _(
                "What counts is the total weight of the preferences that a node matches, not the largest weight or "
                "the number of matches."
            ),
            _sum,
            2,
            QUESTIONS,
        ),
        Idea(
            "not-in-rewards-the-rest",
            _(
                "A preference with `NotIn` gives its weight to every node that does not have a listed value, even "
                "one without the label."
            ),
            _avoiding,
            2,
            QUESTIONS,
        ),
    ),
    companions=("taints", "ports", "anti-affinity"),
)
