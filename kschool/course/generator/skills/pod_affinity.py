"""Required pod affinity."""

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
from kschool.engine.cluster.rules import HOSTNAME, ZONE

_SIDE, _PLUGIN, _MAY = "podAffinity", "InterPodAffinity", ("pod-affinity",)
_HAS_FRIEND = _("The node runs a pod labelled `app={app}`.")
_NO_FRIEND = _("The node has no pod labelled `app={app}`.")
_NO_ZONE = _("The node has no zone label, and pod affinity requires the label that `topologyKey` names.")


def _same_node(draw: Draw) -> Rule:
    friend, stranger = draw.app(), draw.app()
    has, lacks = say(_HAS_FRIEND, app=friend), say(_NO_FRIEND, app=friend)
    passing = [Trait(has, residents=[Resident(friend)]), Trait(has, residents=[Resident(stranger), Resident(friend)])]
    failing = [Trait(lacks, residents=[Resident(stranger)] * count) for count in (1, 0, 2)]
    if not draw.is_task:
        reason = _(
            "The pod on this node has `{app}` in its name, but its label is `app={other}`, which the selector does "
            "not match."
        )
        namesake = Resident(friend, {"labels": {"app": f"{friend}-test"}})
        failing.insert(0, Trait(say(reason, app=friend, other=f"{friend}-test"), residents=[namesake]))
    task = Task(
        say(_("It must share a node with a pod labelled `app={app}`."), app=friend),
        term_hint(_SIDE),
        _MAY,
        mistake=Slip(
            pod_rule(_SIDE, draw.pod, HOSTNAME),
            say(
                _("`app={app}` is the pod's own label. The selector should match the pods that it must be near."),
                app=draw.pod,
            ),
        ),
        fault=Slip(
            pod_rule(_SIDE, f"{friend}-1", HOSTNAME),
            say(_("`{app}-1` is a pod's name. The selector reads labels, and the label is `app={app}`."), app=friend),
        ),
        refused=bystanders(draw, stranger, HOSTNAME),
    )
    return Rule(_PLUGIN, pod_rule(_SIDE, friend, HOSTNAME), passing, failing, task)


def _same_zone(draw: Draw) -> Rule:
    friend, stranger, zone = draw.app(), draw.app(), draw.choice(ZONES)
    reason = _("The node runs the `app={app}` pod, but is cordoned.")
    anchor = Trait(say(reason, app=friend), {ZONE: zone}, residents=[Resident(friend)], fields={"cordoned": True})
    near = say(_("The node is in `{zone}`, and that zone has a pod labelled `app={app}`."), zone=zone, app=friend)
    far = say(_("The node's zone has no pod labelled `app={app}`."), app=friend)
    passing = [Trait(near, {ZONE: zone}), Trait(near, {ZONE: zone}, residents=[Resident(stranger)])]
    failing = [Trait(far, IN_OWN_ZONE, residents=[Resident(stranger)]), Trait(far, IN_OWN_ZONE), Trait(_NO_ZONE)]
    narrow = Slip(
        pod_rule(_SIDE, friend, HOSTNAME),
        _(
            "With `kubernetes.io/hostname`, the pod must share the other pod's node, which is cordoned. Use "
            "`topology.kubernetes.io/zone` instead."
        ),
    )
    dropped = Slip({}, _("The pod runs, but without the rule it may land in any zone."))
    task = Task(
        say(
            _("It must share a zone (`{key}`) with a pod labelled `app={app}`. Any node in that zone will do."),
            app=friend,
            key=ZONE,
        ),
        term_hint(_SIDE),
        _MAY,
        mistake=dropped if draw.type == "cure" else narrow,
        fault=narrow,
        admitted=[Trait("", IN_OWN_ZONE, residents=[Resident(friend)])],
        refused=bystanders(draw, stranger, ZONE),
    )
    return Rule(_PLUGIN, pod_rule(_SIDE, friend, ZONE), passing, failing, task, anchors=[anchor])


def _namespaces(draw: Draw) -> Rule:
    friend, stranger, theirs = draw.app(), draw.app(), draw.choice(NAMESPACES)
    local, foreign = Resident(friend), in_namespace(friend, theirs)
    lacking = [Trait(say(_NO_FRIEND, app=friend), residents=[Resident(stranger)] * count) for count in (1, 0)]
    found = _("The node's `app={app}` pod is in the namespace `{namespace}`, which is where the rule looks.")
    unseen = _("The node's `app={app}` pod is in the namespace `{namespace}`, but the rule looks only in `{searched}`.")
    plain, objects = pod_rule(_SIDE, friend, HOSTNAME), [namespace(theirs)]
    if not draw.is_task and draw.chance():
        passing = Trait(say(found, app=friend, namespace="default"), residents=[local])
        trap = Trait(say(unseen, app=friend, namespace=theirs, searched="default"), residents=[foreign])
        return Rule(_PLUGIN, plain, [passing], [trap, *lacking], objects=objects)
    passing = Trait(say(found, app=friend, namespace=theirs), residents=[foreign])
    trap = Trait(say(unseen, app=friend, namespace="default", searched=theirs), residents=[local])
    at_home = Slip(
        plain,
        say(
            _("To look in `{namespace}`, the rule must list it under `namespaces`."),
            namespace=theirs,
        ),
    )
    everywhere = Slip(
        pod_rule(_SIDE, friend, HOSTNAME, namespaceSelector={}),
        _("An empty `namespaceSelector` looks in every namespace, which is more than was asked for."),
    )
    task = Task(
        say(
            _(
                "It must share a node with a pod that is labelled `app={app}` and belongs to the namespace "
                "`{namespace}`."
            ),
            app=friend,
            namespace=theirs,
        ),
        term_hint(_SIDE),
        _MAY,
        mistake=everywhere if draw.type == "cure" else at_home,
        fault=at_home,
        refused=[trap, *(Trait(residents=[in_namespace(app, theirs)]) for app in (stranger, draw.pod, "other"))],
    )
    failing = lacking if draw.type == "cure" else [trap, *lacking]
    return Rule(
        _PLUGIN, pod_rule(_SIDE, friend, HOSTNAME, namespaces=[theirs]), [passing], failing, task, objects=objects
    )


def _first_pod(draw: Draw) -> Rule:
    stranger = Resident(draw.app())
    reason = _("The node has a zone label, which is all that the first pod of a group needs.")
    passing = [Trait(reason, IN_OWN_ZONE, residents=[stranger] * count) for count in (0, 1)]
    failing = [Trait(_NO_ZONE, residents=[stranger] * count) for count in (0, 1)]
    return Rule(_PLUGIN, pod_rule(_SIDE, draw.pod, ZONE), passing, failing)


SKILL = Skill(
    "pod-affinity",
    pgettext_lazy("skill", "Pod affinity"),
    "06-desk-mates",
    _(
        "First find the pods that the selector matches. Then find the nodes in the same topology domain: the same "
        "node or the same zone, as `topologyKey` says."
    ),
    (
        Idea(
            "selector-reads-pod-labels",
            _("Pod affinity goes by the labels of the pods that are already running, never by their names."),
            _same_node,
        ),
        Idea(
            "topology-key-sets-nearness",
            _(
                "`topologyKey` says how close the pods must be. If it is the zone label, any node in the same zone "
                "will do."
            ),
            _same_zone,
            tempts_pending=True,
        ),
        Idea(
            "affinity-stays-in-namespace",
            _(
                "By default, pod affinity looks only in the pod's own namespace. If the rule lists `namespaces`, it "
                "looks only in those."
            ),
            _namespaces,
            2,
        ),
        Idea(
            "first-pod-may-start",
            _(
                "If no pod matches yet and the pod matches its own selector, it may start on any node that has the "
                "`topologyKey` label."
            ),
            _first_pod,
            2,
            QUESTIONS,
            tempts_pending=True,
        ),
    ),
    companions=("labels", "taints", "resources", "ports"),
)
