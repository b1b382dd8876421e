import pytest

from kschool.engine.cluster.rules import HOSTNAME, PREFERRED, ZONE
from kschool.engine.steps import Apply
from kschool.explain.arithmetic import arithmetic
from kschool.explain.cycle import cycle_steps
from kschool.explain.model import NodeState, Situation
from kschool.explain.nodes import node_states, topology_key, why_not
from kschool.explain.notices import notices
from kschool.explain.pods import explain_pod, replicas
from tests.builders import deployment, manifest, node, pod, priority_class, scheduler_config, taint, text
from tests.explain.reading import explained, expression, named, near, play, requires, words

ROOMS = [node("n1", {"teacher": "wang"}, cpu="2"), node("n2", {"teacher": "li"}, cpu="8")]
LIKES_WANG = {
    "nodeAffinity": {PREFERRED: [{"weight": 1, "preference": {"matchExpressions": [expression("teacher", "wang")]}}]}
}
UNREADABLE = {
    "nodeAffinity": {PREFERRED: [{"weight": 1, "preference": {"matchExpressions": [expression("a", "b c")]}}]}
}
SNORING = taint("snores", "loudly")
NO_PRE_FILTER = scheduler_config(profiles=[{"plugins": {"preFilter": {"disabled": [{"name": "NodeResourcesFit"}]}}}])

VERDICTS = {
    "a preference decides": (ROOMS, [pod("web", cpu="1", affinity=LIKES_WANG)], "score", "preference for teacher=wang"),
    "free room decides": (ROOMS, [pod("web", cpu="1")], "score", "n2 won by"),
    "a tie": ([node("a"), node("b")], [pod("web")], "tie", "a was picked at random"),
    "a tie of many": ([node(name) for name in "abcde"], [pod("web")], "tie", "5 nodes tied"),
    "one node is left": (ROOMS, [pod("web", nodeSelector={"teacher": "li"})], "filter", "nodeSelector teacher=li"),
    "a taint": ([node("a", taints=[SNORING])], [pod("web")], "unschedulable", "snores=loudly:NoSchedule"),
    "no nodes": ([], [pod("web")], "unschedulable", "no node"),
    "a gate": (ROOMS, [pod("web", schedulingGates=[{"name": "quota"}])], "gated", "gate quota"),
    "an unreadable preference": (ROOMS, [pod("web", affinity=UNREADABLE)], "error", "cannot read a value"),
    "nodeName": (ROOMS, [pod("web", nodeName="n1")], "node-name", "never saw it"),
    "a misspelt node": (ROOMS, [pod("web", nodeName="n9")], "no-such-node", "n9, which does not exist"),
    "an unknown scheduler": (ROOMS, [pod("web", schedulerName="mine")], "no-scheduler", "scheduler mine"),
    "the kubelet refuses": (ROOMS, [pod("web", cpu="3", nodeName="n1")], "kubelet-refused", "a lack of CPU"),
    "an eviction": (
        [node("a")],
        [pod("web"), "taint node a x=z:NoExecute"],
        "departed",
        "does not tolerate x=z:NoExecute",
    ),
    "a drain": ([node("a")], [pod("web"), "drain a --force"], "departed", "a was drained"),
    "another pod's rule": (
        [node("a"), pod("db", affinity=near("web", anti=True))],
        [pod("web", {"app": "web"})],
        "unschedulable",
        "other pods' anti-affinity",
    ),
}


@pytest.mark.parametrize(("cluster", "steps", "situation", "phrase"), VERDICTS.values(), ids=list(VERDICTS))
def test_verdict(cluster, steps, situation, phrase):
    explanation = explained(play(cluster, *steps), "web")

    assert explanation.situation == situation
    assert phrase in str(explanation.verdict.text)
    assert all("web" in str(story) for story in explanation.analogy)


def test_a_failing_plugin_is_told_from_a_full_cluster():
    assert explained(play(ROOMS, pod("web"), scheduler=NO_PRE_FILTER), "web").situation == Situation.ERROR


def test_a_score_points_at_its_rule_and_says_who_would_have_won():
    manifest = pod("web", cpu="1", affinity=LIKES_WANG)
    explanation = explained(play(ROOMS, manifest), "web")

    (lines,) = explanation.verdict.pointers.lines
    pointed = text(manifest).splitlines()[lines.first - 1 : lines.last]
    assert (lines.file, pointed[0].strip(), pointed[-1].strip()) == ("pod.yaml", "- weight: 1", "- wang")
    assert (explanation.scoring.deciding, explanation.scoring.without) == ("NodeAffinity", ("n2",))
    assert "Without that, n2 would have won." in words(explanation.notes)


def test_the_arithmetic_uses_the_pods_numbers():
    simulation = play(ROOMS, pod("web", cpu="1", memory="2Gi", affinity=LIKES_WANG))

    sums = words(arithmetic(simulation, named(simulation, "web"), "n1"))

    for line in (
        "⌊100 × (2000m − (0m + 1000m)) ÷ 2000m⌋ = 50",
        "⌊(50 + 75) ÷ 2⌋ = 62",
        "⌊100 × 1 ÷ 1⌋ = 100",
        "100 × 2 = 200",
    ):
        assert line in sums


def test_each_expression_says_whether_it_held():
    affinity = requires(expression("teacher", "wang"), expression("gpu", operator="Exists"))

    refused = explained(play(ROOMS, pod("web", affinity=affinity)), "web").filtering.refused

    held = {group.nodes: [test.held for test in group.reasons[0].details] for group in refused}
    assert held == {("n1",): [True, False], ("n2",): [False, False]}


def test_a_near_miss_names_the_field():
    simulation = play([node("a", taints=[SNORING])], pod("web", tolerations=[{"key": "snores", "value": "softly"}]))

    assert "its value is softly and the taint's is loudly" in words(explained(simulation, "web").filtering)


def test_a_toleration_does_not_attract():
    simulation = play([node("a", cpu="1", taints=[SNORING]), node("b")], pod("web", cpu="1", tolerations=[SNORING]))

    assert "does not draw it there" in words(explained(simulation, "web").notes)


def test_replicas_spread_by_default():
    simulation = play([node("a"), node("b")], deployment("web", 2))

    first, second = (
        explain_pod(simulation, each) for each in replicas(simulation, next(iter(simulation.cluster.pods.values())))
    )

    assert first.tied == ("b",)
    assert "default spreading" in str(second.verdict.text)


def test_a_countdown_runs_and_ends_in_an_eviction():
    patient = pod("web", tolerations=[{**taint("x", "z", "NoExecute"), "tolerationSeconds": 60}])
    steps = [patient, "taint node a x=z:NoExecute", 20]

    assert "evicted in 40 s" in str(explained(play([node("a")], *steps), "web").notes[0].text)
    assert "its 60 s of tolerating" in str(explained(play([node("a")], *steps, 40), "web").verdict.text)


@pytest.mark.parametrize(
    ("rules", "command"),
    [({"nodeSelector": {"teacher": "wang"}}, "label node n1 teacher-"), ({"affinity": near("db")}, "delete pod db")],
)
def test_a_rule_that_no_longer_holds_is_ignored(rules, command):
    cluster, web = [*ROOMS, pod("db", {"app": "db"})], pod("web", **rules)

    assert "IgnoredDuringExecution" not in words(explained(play(cluster, web), "web").notes)
    assert "IgnoredDuringExecution" in words(explained(play(cluster, web, command), "web").notes)


@pytest.mark.parametrize(
    ("classes", "spec", "told"),
    [
        ([], {}, False),
        ([priority_class("top", 9)], {}, True),
        ([], {"priorityClassName": "system-node-critical"}, True),
    ],
)
def test_failed_preemption_is_told_only_where_priorities_are_in_use(classes, spec, told):
    simulation = play([*classes, node("a")], pod("web", cpu="64", **spec))

    assert bool(explained(simulation, "web").preempting) is told


def test_preemption_names_victims_and_why_these():
    classes = [priority_class(name, value) for name, value in {"low": 1, "mid": 5, "top": 9}.items()]
    tenants = [
        pod("p1", cpu="4", nodeName="a", priorityClassName="mid"),
        pod("p2", cpu="4", nodeName="b", priorityClassName="low"),
    ]
    simulation = play([*classes, node("a"), node("b"), *tenants], pod("web", cpu="1", priorityClassName="top"))

    explanation = explained(simulation, "web")

    assert [(each.node, each.chosen) for each in explanation.preempting.options] == [("b", True), ("a", False)]
    assert "highest priority among its victims is the lowest" in str(explanation.preempting.summary.text)
    assert "make room for web" in str(explained(simulation, "p2").verdict.text)
    assert explained(simulation, "p2").event.reason == "Preempted"
    assert why_not(simulation, explanation.pod, "a").state == NodeState.CANDIDATE


def test_why_not_tells_refused_from_outscored_from_new():
    simulation = play([*ROOMS, node("n3", taints=[SNORING])], pod("web", cpu="1"), Apply(text(node("n4"))))

    answers = [why_not(simulation, named(simulation, "web"), name) for name in ("n1", "n2", "n3", "n4")]

    assert [answer.state for answer in answers] == ["feasible", "chosen", "refused", "unexamined"]
    assert "did not exist" in str(answers[3].verdict.text)


def test_a_large_cluster_gives_a_small_explanation():
    nodes = [node(f"n{i}", cpu=f"{500 + i}m" if i % 3 == 0 else "4") for i in range(330)]
    simulation = play(nodes, pod("web", cpu="1"))

    explanation = explained(simulation, "web")

    (group,) = explanation.filtering.refused
    assert len(group.nodes) + explanation.filtering.feasible + explanation.filtering.unexamined == 330
    assert len(words(explanation)) < 3000
    unseen = next(name for name, state in node_states(simulation, explanation.pod).items() if state == "unexamined")
    assert "never examined" in str(why_not(simulation, explanation.pod, unseen).verdict.text)


@pytest.mark.parametrize(
    ("cpu", "skipped"),
    [
        ("1", ["PostFilter"]),
        ("4", ["PostFilter", "PreScore", "Score", "NormalizeScore"]),
        ("9", ["PreScore", "Score", "NormalizeScore", "Reserve", "Permit", "PreBind", "Bind", "PostBind"]),
    ],
)
def test_the_cycle_skips_what_the_scheduler_skips(cpu, skipped):
    simulation = play(ROOMS, pod("web", cpu=cpu))

    cycle = cycle_steps(simulation, named(simulation, "web"))

    assert len(cycle) == 12
    assert [stage.point for stage in cycle if not stage.ran] == skipped
    assert set(cycle[0].states.values()) == {NodeState.WAITING}
    assert NodeState.CHOSEN not in cycle[2].states.values()
    assert cycle[-1].states == node_states(simulation, named(simulation, "web"))


SERIES = {
    "taints": (
        [node("a", taints=[SNORING]), node("b", taints=[taint("gpu", "yes")])],
        {},
        "the untolerated taints snores=loudly:NoSchedule and gpu=yes:NoSchedule.",
    ),
    "more taints than there is room for causes": (
        [*(node(name, taints=[taint(name, "x")]) for name in "abcd"), node("e", cpu="1")],
        {"cpu": "2"},
        "the untolerated taints a=x:NoSchedule, b=x:NoSchedule, c=x:NoSchedule and d=x:NoSchedule (4 nodes) "
        "and a lack of CPU (e).",
    ),
    "resources": (
        [node("a", cpu="1", memory="8Gi"), node("b", cpu="8", memory="1Gi")],
        {"cpu": "2", "memory": "2Gi"},
        "a lack of CPU or memory.",
    ),
    "labels": (
        [node("a", {"disk": "ssd"}), node("b", {"team": "red"})],
        {"nodeSelector": {"disk": "ssd", "team": "red"}},
        "the pod's nodeSelector.",
    ),
}


@pytest.mark.parametrize(("nodes", "spec", "phrase"), SERIES.values(), ids=list(SERIES))
def test_a_headline_tells_like_causes_as_one(nodes, spec, phrase):
    verdict = explained(play(nodes, pod("web", **spec)), "web").verdict

    assert str(verdict.text) == f"web is Pending: every node was ruled out by {phrase}"
    assert set(verdict.pointers.nodes) == {each["metadata"]["name"] for each in nodes}


def test_a_last_cause_is_named_and_not_called_other_causes():
    ssd = {"disk": "ssd"}
    nodes = [node("a", ssd, taints=[SNORING]), node("b", ssd, cpu="1"), node("c"), node("d", ssd)]
    web = pod("web", cpu="2", memory="2Gi", nodeSelector=ssd)
    four = play(nodes, "cordon d", web)
    five = play([*nodes, node("e", ssd, taints=[taint("node-role.kubernetes.io/control-plane", "")])], "cordon d", web)

    assert str(explained(four, "web").verdict.text).endswith(" and a cordon (d).")
    assert str(explained(five, "web").verdict.text).endswith(" and other causes (2 nodes).")


def test_one_node_s_like_causes_are_told_as_one():
    simulation = play([node("a", cpu="1", memory="1Gi")], pod("web", cpu="2", memory="2Gi"))

    assert "a was ruled out by a lack of CPU and memory." in words(why_not(simulation, named(simulation, "web"), "a"))


def test_the_topology_key_in_play_is_not_the_hostname():
    keys = [
        topology_key(named(play(ROOMS, pod("web", affinity=near("db", key=key))), "web")) for key in (ZONE, HOSTNAME)
    ]

    assert keys == [ZONE, None]


def daemon_set(name, **spec):
    workload = deployment(name, **spec) | {"kind": "DaemonSet"}
    del workload["spec"]["replicas"]
    return workload


NOTICES = {
    "a quota": (
        manifest("ResourceQuota", "small", spec={"hard": {"pods": "1"}}),
        deployment("web", 2),
        "exceeded quota: small",
    ),
    "a skipped node": (
        node("n3", taints=[SNORING]),
        daemon_set("web"),
        "no pod for n3, because of the untolerated taint",
    ),
    "a loop": (node("n3"), deployment("web", cpu="3", nodeName="n1"), "go on for ever"),
}


@pytest.mark.parametrize(("extra", "workload", "phrase"), NOTICES.values(), ids=list(NOTICES))
def test_notice(extra, workload, phrase):
    (notice,) = notices(play([*ROOMS, extra], workload))

    assert notice.workload.name == "web"
    assert phrase in words(notice)


def test_nodes_that_fail_different_parts_of_one_affinity_are_one_cause():
    nodes = [node("a", {"teacher": "wang"}), node("b", {"floor": "2"}), node("c")]
    wish = requires(expression("teacher", "wang"), expression("floor", "2"))

    verdict = explained(play(nodes, pod("web", affinity=wish)), "web").verdict

    assert str(verdict.text) == "web is Pending: every node was ruled out by the pod's required node affinity."


def test_a_cancelled_countdown_is_not_the_event_of_a_later_deletion():
    for_an_hour = {"key": "snoring", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 3600}
    taint_it = "kubectl taint node a snoring:NoExecute"
    cancelled = (pod("web", tolerations=[for_an_hour]), taint_it, f"{taint_it}-")

    deleted = play([node("a")], *cancelled, "kubectl delete pod web")
    evicted = play([node("a")], *cancelled, taint_it, 3600)

    assert explained(deleted, "web").event is None
    assert explained(evicted, "web").event.parts[0].text == "Marking for deletion Pod default/web"


def test_each_count_in_an_event_points_at_its_own_nodes():
    rooms = [node("a", cpu="1", memory="8Gi"), node("b", cpu="8", memory="1Gi"), node("c", cpu="1", memory="1Gi")]

    parts = explained(play(rooms, pod("web", cpu="2", memory="2Gi")), "web").event.parts

    nodes = {part.text: part.gloss.pointers.nodes for part in parts if part.gloss}
    assert (nodes["2 Insufficient cpu"], nodes["2 Insufficient memory"]) == (("a", "c"), ("b", "c"))


def test_a_countdown_names_only_the_taint_that_limits_it():
    stays = {"always": {}, "long": {"tolerationSeconds": 500}, "short": {"tolerationSeconds": 50}}
    tolerations = [{"key": key, "operator": "Exists", "effect": "NoExecute", **more} for key, more in stays.items()]
    tainting = "kubectl taint node a always:NoExecute long:NoExecute short:NoExecute"

    simulation = play([node("a")], pod("web", tolerations=tolerations), tainting)

    assert "in 50 s, when its toleration of short:NoExecute runs out" in words(explained(simulation, "web").notes)


def test_pod_affinity_that_node_name_skipped_is_not_said_to_have_held():
    simulation = play([node("a")], pod("web", nodeName="a", affinity=near("db")))

    assert "IgnoredDuringExecution" not in words(explained(simulation, "web"))
