"""Topology spread constraints. The pod is one more of an app that already has some."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.draw import Draw
from kschool.course.generator.neighbours import IN_OWN_ZONE, selector
from kschool.course.generator.rules import QUESTIONS, ZONES, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import Text, say, sentences
from kschool.engine.cluster.rules import HOSTNAME, ZONE
from kschool.engine.manifests import Json

_COUNTED = {
    ZONE: _(
        "With the new pod, this node's zone would have {count} `app={app}` pods, and the zone with the fewest"
        " has {fewest}."
    ),
    HOSTNAME: _(
        "With the new pod, this node would have {count} `app={app}` pods, and the node with the fewest has {fewest}."
    ),
}
_FEWEST = {
    ZONE: _("The node's zone has the fewest `app={app}` pods ({fewest}), so one more stays within `maxSkew`."),
    HOSTNAME: _("The node has the fewest `app={app}` pods ({fewest}), so one more stays within `maxSkew`."),
}
_TOO_SKEWED = _("The skew would be {skew}, which exceeds `maxSkew: {most}`.")
_ALLOWED = _("The skew would be {skew}, which `maxSkew: {most}` allows.")


class _Spread:
    """A spread knows its constraint, and how many of the app's pods the emptiest domain has."""

    def __init__(self, draw: Draw, key: str, skew: int = 0) -> None:
        self.draw, self.key = draw, key
        self.skew = skew or draw.choice((1, 1, 2))
        self.fewest = draw.between(0, 2 - self.skew)
        self.most_allowed = self.fewest + self.skew - 1
        """A domain with this many pods can just take one more."""
        self.stranger = draw.app()

    def spec(self, **changes: object) -> Json:
        constraint = {"maxSkew": self.skew, "topologyKey": self.key, "whenUnsatisfiable": "DoNotSchedule"}
        return {"topologySpreadConstraints": [constraint | {"labelSelector": selector(self.draw.pod)} | changes]}

    def reason(self, count: int) -> Text:
        skew = count + 1 - self.fewest
        facts = {"app": self.draw.pod, "count": count + 1, "fewest": self.fewest, "skew": skew, "most": self.skew}
        if count == self.fewest:
            return say(_FEWEST[self.key], **facts)
        return sentences(say(_COUNTED[self.key], **facts), say(_TOO_SKEWED if skew > self.skew else _ALLOWED, **facts))

    def node(self, count: int, *others: str) -> Trait:
        """The node is a domain of its own, with so many of the app's pods, and one of each other app."""
        residents = [Resident(app) for app in (*[self.draw.pod] * count, *others)]
        return Trait(self.reason(count), IN_OWN_ZONE if self.key == ZONE else {}, residents=residents)

    def closed_node(self) -> Trait:
        """The emptiest domain takes no pod, and still counts."""
        if self.draw.type != "decider" and not self.draw.is_task and self.draw.chance():
            reason = _(
                "The pod does not tolerate the node's taint. Even so, the node counts when the skew is worked out."
            )
            return replace(self.node(self.fewest), reason=reason, taints=["repair=true:NoSchedule"])
        reason = _("The node is cordoned, so it cannot take the pod. Even so, it counts when the skew is worked out.")
        return replace(self.node(self.fewest), reason=reason, fields={"cordoned": True})

    def crowded(self) -> list[Trait]:
        over = self.most_allowed + 1
        return [self.node(over), self.node(over, self.stranger), self.node(over + 1)]

    def rule(self, passing: list[Trait], failing: list[Trait], *anchors: Trait) -> Rule:
        """Without an anchor, the passing node is itself the emptiest."""
        task = self._task(failing[0])
        return Rule("PodTopologySpread", self.spec(), passing, failing, task, anchors, always_runs=not anchors)

    def _task(self, trap: Trait) -> Task:
        if self.key == ZONE:
            requirement = _(
                "It has a hard constraint that spreads the `app={app}` pods across zones (`{key}`). Once it is "
                "placed, its zone may have at most {skew} more of these pods than the zone with the fewest."
            )
        else:
            requirement = _(
                "It has a hard constraint that spreads the `app={app}` pods across nodes. Once it is placed, its "
                "node may have at most {skew} more of these pods than the node with the fewest."
            )
        short_key = self.key.rpartition("/")[2]
        no_such_key = _("The `topologyKey` is `{wrong}`, and no node has that label. The right key is `{key}`.")
        return Task(
            say(requirement, app=self.draw.pod, key=self.key, skew=self.skew),
            _(
                "Each item in `topologySpreadConstraints` takes four fields: `maxSkew`, `topologyKey`, "
                "`whenUnsatisfiable` and `labelSelector`."
            ),
            may=("spread",),
            mistake=Slip(
                self.spec(whenUnsatisfiable="ScheduleAnyway"),
                _("`ScheduleAnyway` only scores nodes, and rules none out. A hard limit needs `DoNotSchedule`."),
            ),
            fault=Slip(self.spec(topologyKey=short_key), say(no_such_key, wrong=short_key, key=self.key)),
            admitted=[self.node(self.most_allowed, self.stranger, "other")],
            refused=[trap, self.node(self.most_allowed + 1)],
        )


def _skew(draw: Draw) -> Rule:
    spread = _Spread(draw, draw.choice((HOSTNAME, ZONE)) if not draw.is_task else HOSTNAME)
    strangers = [spread.stranger] * (spread.skew + 1)
    return spread.rule([spread.node(spread.fewest, *strangers)], spread.crowded())


def _closed_node(draw: Draw) -> Rule:
    spread = _Spread(draw, HOSTNAME)
    passing = [spread.node(spread.most_allowed, spread.stranger), spread.node(spread.most_allowed)]
    rule = spread.rule(passing, spread.crowded(), spread.closed_node())
    if spread.skew == 1 or not rule.task:
        return rule
    reason = _(
        "The cordoned node still counts, and has the fewest matching pods, so `maxSkew: 1` rules out every "
        "other node. The requirements allow a skew of 2."
    )
    return replace(rule, task=replace(rule.task, fault=Slip(spread.spec(maxSkew=1), reason)))


def _by_zone(draw: Draw) -> Rule:
    spread, zone = _Spread(draw, ZONE), {ZONE: draw.choice(ZONES)}
    count = spread.most_allowed + 1
    crowded = replace(spread.node(count), labels=zone)
    beside_it = Trait(spread.reason(count), zone)
    rule = spread.rule([spread.node(spread.fewest, spread.stranger)], [beside_it, *spread.crowded()[:2]], crowded)
    return replace(rule, always_runs=True)


def _missing_label(draw: Draw) -> Rule:
    spread = _Spread(draw, ZONE)
    unlabelled = Trait(_("The node has no zone label, so the constraint rules it out, however empty it is."))
    anchors = [spread.closed_node()] if draw.chance() else []
    return spread.rule([spread.node(spread.fewest, spread.stranger)], [unlabelled, *spread.crowded()], *anchors)


SKILL = Skill(
    "spread",
    pgettext_lazy("skill", "Topology spread"),
    "08-even-classes",
    _(
        "Count the matching pods in each topology domain. A domain's skew is its count, plus 1 for the new pod, "
        "minus the lowest count."
    ),
    (
        Idea(
            "only-matching-pods-count",
            _(
                "The skew counts only the pods that the selector matches, including the new one. Other pods make no "
                "difference."
            ),
            _skew,
            1,
            (*QUESTIONS, "write"),
            tempts_pending=True,
        ),
        Idea(
            "zones-count-as-one",
            _(
                "With the zone as `topologyKey`, pods are counted per zone, so an empty node in a crowded zone is "
                "no help."
            ),
            _by_zone,
            1,
            (*QUESTIONS, "write"),
        ),
        Idea(
            "closed-nodes-still-count",
            _(
                "By default, a cordoned or tainted node still counts when the skew is worked out, even though the "
                "pod cannot go there."
            ),
            _closed_node,
            2,
        ),
        Idea(
            "missing-label-fails-spread",
            _("With `DoNotSchedule`, a node that lacks the `topologyKey` label is ruled out, and is not counted."),
            _missing_label,
            1,
            (*QUESTIONS, "cure"),
        ),
    ),
    companions=("labels", "taints", "resources", "ports"),
)
