"""Required pod anti-affinity."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.draw import Draw
from kschool.course.generator.neighbours import (
    IN_OWN_ZONE,
    NAMESPACES,
    bystanders,
    in_namespace,
    namespace,
    pod_rule,
    term_hint,
)
from kschool.course.generator.rules import QUESTIONS, ZONES, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import say
from kschool.engine.cluster.rules import HOSTNAME, REQUIRED, ZONE

_SIDE, _PLUGIN, _MAY = "podAntiAffinity", "InterPodAffinity", ("pod-affinity",)
_HAS_RIVAL = _("The node runs a pod labelled `app={app}`, which the new pod must avoid.")
_NO_RIVAL = _("The node has no pod labelled `app={app}`.")
_DROPPED = Slip({}, _("The pod runs, but without the rule it may land beside a pod that it should avoid."))


def _same_node(draw: Draw) -> Rule:
    rival, stranger = draw.app(), draw.app()
    has, lacks = say(_HAS_RIVAL, app=rival), say(_NO_RIVAL, app=rival)
    passing = [Trait(lacks, residents=[Resident(stranger)] * count) for count in (1, 2)]
    failing = [Trait(has, residents=[Resident(rival)]), Trait(has, residents=[Resident(stranger), Resident(rival)])]
    any_app = {"labelSelector": {"matchExpressions": [{"key": "app", "operator": "Exists"}]}, "topologyKey": HOSTNAME}
    reason = _("`app Exists` matches a pod on every node. The rule should avoid only the pods labelled `app={app}`.")
    attracted = Slip(
        pod_rule("podAffinity", rival, HOSTNAME),
        _("`podAffinity` draws the pod towards the matching pods. To keep it away from them, use `podAntiAffinity`."),
    )
    task = Task(
        say(_("It never shares a node with a pod labelled `app={app}`."), app=rival),
        term_hint(_SIDE),
        _MAY,
        mistake=_DROPPED if draw.type == "cure" else attracted,
        fault=Slip({"affinity": {_SIDE: {REQUIRED: [any_app]}}}, say(reason, app=rival)),
        admitted=bystanders(draw, stranger, HOSTNAME),
    )
    return Rule(_PLUGIN, pod_rule(_SIDE, rival, HOSTNAME), passing, failing, task)


def _rival_of(rule: Rule) -> str:
    """Return the app that a rule from `_same_node` avoids."""
    return rule.failing[0].residents[0].app


def _one_zone(draw: Draw) -> Rule:
    """All nodes share a zone, so a rule by zone would leave none."""
    rule, zone = _same_node(draw), {ZONE: draw.choice(ZONES)}
    assert rule.task
    rival = _rival_of(rule)
    reason = _(
        "The `topologyKey` is the zone label, and every node is in the same zone as a pod labelled "
        "`app={app}`. To avoid only that pod's node, use `kubernetes.io/hostname`."
    )
    task = replace(rule.task, fault=Slip(pod_rule(_SIDE, rival, ZONE), say(reason, app=rival)))
    passing, failing = ([replace(each, labels=zone) for each in traits] for traits in (rule.passing, rule.failing))
    return replace(rule, passing=passing, failing=failing, task=task)


def _whole_zone(draw: Draw) -> Rule:
    if draw.type == "cure":
        return _one_zone(draw)
    rival, stranger, zone = draw.app(), draw.app(), draw.choice(ZONES)
    anchor = Trait(say(_HAS_RIVAL, app=rival), {ZONE: zone}, residents=[Resident(rival)])
    near = say(_("The node is in `{zone}`, and that zone has a pod labelled `app={app}`."), zone=zone, app=rival)
    far = say(_("The node's zone has no pod labelled `app={app}`."), app=rival)
    with_rival = Trait(say(_HAS_RIVAL, app=rival), IN_OWN_ZONE, residents=[Resident(rival)])
    passing = [Trait(far, IN_OWN_ZONE, residents=[Resident(stranger)] * count) for count in (1, 2)]
    failing = [Trait(near, {ZONE: zone}), Trait(near, {ZONE: zone}, residents=[Resident(stranger)]), with_rival]
    task = Task(
        say(_("It never shares a zone (`{key}`) with a pod labelled `app={app}`."), app=rival, key=ZONE),
        term_hint(_SIDE),
        _MAY,
        mistake=Slip(
            pod_rule(_SIDE, rival, HOSTNAME),
            _("`kubernetes.io/hostname` keeps the pod off that one node, but not out of its zone."),
        ),
        admitted=bystanders(draw, stranger, ZONE),
        refused=[with_rival],
    )
    return Rule(_PLUGIN, pod_rule(_SIDE, rival, ZONE), passing, failing, task, anchors=[anchor])


def _missing_label(draw: Draw) -> Rule:
    rule = _whole_zone(draw)
    reason = _("The node has no zone label, so a rule about zones cannot exclude it.")
    return replace(rule, passing=[Trait(reason, residents=rule.failing[2].residents), Trait(reason)])


def _symmetry(draw: Draw) -> Rule:
    loner, stranger = draw.app(), draw.app()

    def avoiding(app: str) -> Resident:
        note = _(
            "The pod `{pod}` has a required anti-affinity rule against pods labelled `app={app}`, with "
            "`topologyKey: {key}`."
        )
        return Resident(loner, {"spec": pod_rule(_SIDE, app, HOSTNAME)}, note, {"app": app, "key": HOSTNAME})

    repels = _("A pod on the node has an anti-affinity rule against `app={app}`, which is the new pod's label.")
    harmless = _(
        "A pod on the node has an anti-affinity rule against `app={app}`, but the new pod does not have that label."
    )
    passing = Trait(say(harmless, app=stranger), residents=[avoiding(stranger)])
    return Rule(_PLUGIN, {}, [passing], [Trait(say(repels, app=draw.pod), residents=[avoiding(draw.pod)])])


def _namespaces(draw: Draw) -> Rule:
    rule, theirs = _same_node(draw), draw.choice(NAMESPACES)
    rival = _rival_of(rule)
    reason = _("The node's `app={app}` pod is in the namespace `{namespace}`, but the rule looks only in `{searched}`.")
    passing = Trait(
        say(reason, app=rival, namespace=theirs, searched="default"), residents=[in_namespace(rival, theirs)]
    )
    return replace(rule, passing=[passing], objects=[namespace(theirs)])


SKILL = Skill(
    "anti-affinity",
    pgettext_lazy("skill", "Anti-affinity"),
    "07-keeping-apart",
    _(
        "Find the pods that the new pod must stay away from. Then rule out their nodes, or their zones, as "
        "`topologyKey` says."
    ),
    (
        Idea(
            "only-matching-pods-repel",
            _(
                "Anti-affinity keeps a pod away only from the pods that its selector matches. One such pod is "
                "enough to rule a node out, and other pods do not count."
            ),
            _same_node,
            tempts_pending=True,
        ),
        Idea(
            "a-rival-closes-its-domain",
            _(
                "One matching pod rules out its whole topology domain. That is every node with the same value for "
                "the `topologyKey` label, even an empty one."
            ),
            _whole_zone,
        ),
        Idea(
            "missing-label-passes-anti-affinity",
            _("A node that lacks the `topologyKey` label passes required anti-affinity, whatever runs on it."),
            _missing_label,
            2,
            QUESTIONS,
            tempts_pending=True,
        ),
        Idea(
            "anti-affinity-works-both-ways",
            _(
                "Required anti-affinity works both ways. A running pod's rule also keeps out a new pod that has no "
                "such rule."
            ),
            _symmetry,
            2,
            QUESTIONS,
        ),
        Idea(
            "anti-affinity-stays-in-namespace",
            _("Unless the rule names other namespaces, anti-affinity sees only the pods in the pod's own namespace."),
            _namespaces,
            2,
            QUESTIONS,
            tempts_pending=True,
        ),
    ),
    companions=("labels", "taints", "resources", "ports"),
)
