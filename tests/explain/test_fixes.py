import pytest

from kschool.engine.cluster.rules import ZONE
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.steps import Apply, Command, Edit
from kschool.explain import fixes
from kschool.explain.fixes import FixFinder, fixes_for
from tests.builders import container, deployment, manifest, node, pod, taint, text
from tests.explain.reading import expression, named, near, play, requires, words

SNORING, STAFF = taint("snores", "loudly"), taint("node-role.kubernetes.io/control-plane")
SSD = node("a", {"disk": "ssd"})
WEB_PORT = [container(ports=[{"containerPort": 80, "hostPort": 80}])]
SPREAD = {
    "maxSkew": 1,
    "topologyKey": ZONE,
    "whenUnsatisfiable": "DoNotSchedule",
    "labelSelector": {"matchLabels": {"app": "web"}},
}

BEST = {
    "a taint": ([node("a", taints=[SNORING])], pod("web"), ["Let the pod tolerate snores=loudly:NoSchedule."]),
    "a near miss": (
        [node("a", taints=[SNORING])],
        pod("web", tolerations=[taint("snores", "loudly", "NoExecute")]),
        ["Correct the toleration's effect to match snores=loudly:NoSchedule."],
    ),
    "a cordon": ([node("a", unschedulable=True)], pod("web"), ["Uncordon a."]),
    "a missing label": ([node("a")], pod("web", nodeSelector={"disk": "ssd"}), ["Label a with disk=ssd."]),
    "a misspelt value": ([SSD], pod("web", nodeSelector={"disk": "SSD"}), ["Correct SSD to ssd."]),
    "a misspelt key": ([SSD], pod("web", affinity=requires(expression("disks", "ssd"))), ["Correct disks to disk."]),
    "a zone is never relabelled": (
        [node("a", {ZONE: "zone-a"})],
        pod("web", affinity=requires(expression(ZONE, "zone-b"))),
        [f"Let the node affinity accept {ZONE}=zone-a too."],
    ),
    "a little too big": ([node("a")], pod("web", cpu="4500m"), ["Lower the cpu request from 4500m to 4."]),
    "the wrong unit": ([node("a")], pod("web", cpu="500"), ["Request 500m of cpu: 500 looks like the wrong unit."]),
    "far too big": ([node("a")], pod("web", cpu="30"), ["Add 1 node with cpu: 32, memory: 8Gi."]),
    "a node that is not there, and too big": (
        [node("a")],
        pod("web", cpu="4500m", nodeName="ghost"),
        ["Remove nodeName, and let the scheduler choose.", "Lower the cpu request from 4500m to 4."],
    ),
    "no nodes": ([], pod("web"), ["Add 1 node with cpu: 4, memory: 8Gi."]),
    "a host port": (
        [node("a"), pod("old", containers=WEB_PORT)],
        pod("web", containers=WEB_PORT),
        ["Remove hostPort 80."],
    ),
    "two obstacles": (
        [node("a", taints=[SNORING])],
        pod("web", nodeSelector={"disk": "ssd"}),
        ["Let the pod tolerate snores=loudly:NoSchedule.", "Label a with disk=ssd."],
    ),
    "a gate, and what lies behind it": (
        [node("a", unschedulable=True)],
        pod("web", schedulingGates=[{"name": "wait"}]),
        ["Remove the scheduling gate wait.", "Uncordon a."],
    ),
    "an unknown scheduler": (
        [SSD],
        pod("web", schedulerName="mine"),
        ["Ask for the scheduler default-scheduler, which this cluster runs."],
    ),
    "a node that is not there": ([SSD], pod("web", nodeName="b"), ["Remove nodeName, and let the scheduler choose."]),
    "a friend in another namespace": (
        [SSD, manifest("Namespace", "data"), pod("db", {"app": "db"}, namespace="data")],
        pod("web", affinity=near("db")),
        ["Let the pod affinity look in the namespace data."],
    ),
    "another pod's rule": (
        [SSD, pod("db", affinity=near("web", anti=True))],
        pod("web", {"app": "web"}),
        ["Make the anti-affinity of db a preference instead of a requirement."],
    ),
    "one replica too many": (
        [node("a"), node("b")],
        deployment("web", 3, affinity=near("web", anti=True)),
        ["Make keeping away from pods with app=web a preference instead of a requirement."],
    ),
    "a tainted zone that counts": (
        [node("a", {ZONE: "x"}), node("b", {ZONE: "z"}, taints=[STAFF])],
        deployment("web", 3, topologySpreadConstraints=[SPREAD]),
        ["Set nodeTaintsPolicy: Honor, so that nodes whose taints keep the pod out do not count."],
    ),
}


def waiting(simulation):
    return [each for each in simulation.cluster.pods.values() if each.phase != "Running"]


@pytest.mark.parametrize("live", [True, False], ids=["live file", "steps"])
@pytest.mark.parametrize(("cluster", "workload", "best"), BEST.values(), ids=list(BEST))
def test_the_least_harmful_fix_comes_first_and_all_work(cluster, workload, best, live):
    simulation = play(cluster, workload)

    found = fixes_for(simulation, waiting(simulation)[0], {"pod.yaml": text(workload)} if live else {})

    assert [str(change.text) for change in found[0].changes] == best
    assert len(found) <= 3
    for fix in found:
        assert not waiting(play(cluster, workload, *fix.steps))


def test_an_edit_keeps_the_students_text():
    written = (
        "# mine\napiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: [{name: a, image: b}] # one\n"
    )
    simulation = play([node("a", taints=[taint("gpu")])], Edit(written, "pod.yaml"))

    fix = fixes_for(simulation, named(simulation, "web"), {"pod.yaml": written})[0]

    added = ["  tolerations:", "  - key: gpu", "    operator: Exists", "    effect: NoSchedule"]
    assert fix.steps == (Edit(written + "\n".join([*added, ""]), "pod.yaml"),)
    assert [line.text for line in fix.diff if line.sign != " "] == added


def test_the_control_plane_is_left_alone():
    simulation = play([node("boss", taints=[STAFF]), node("a", cpu="1")], pod("web", cpu="2"))

    found = fixes_for(simulation, named(simulation, "web"))

    assert found
    assert "boss" not in {fix.node for fix in found}
    assert "control-plane" not in repr([fix.steps for fix in found])


def test_a_pod_in_another_namespace_is_fixed_there():
    simulation = play(
        [node("a", taints=[SNORING]), manifest("Namespace", "shop")], Apply(text(pod("web", namespace="shop")))
    )

    assert fixes_for(simulation, waiting(simulation)[0])[0].steps[0] == Command("kubectl delete pod web -n shop")


def test_replicas_share_one_search_and_the_simulation_is_untouched():
    simulation = play([node("a", taints=[SNORING])], deployment("web", 5))
    finder, (first, *others) = FixFinder(simulation), waiting(simulation)
    expected = words(finder.fixes_for(first))

    with budget(0):
        assert [words(finder.fixes_for(other)) for other in others] == [expected] * 4
    assert "tolerate" in expected
    assert len(waiting(simulation)) == 5


def test_the_search_stops_at_its_share_but_never_hides_the_end_of_the_requests_budget(monkeypatch):
    simulation = play([node("a", taints=[SNORING])], pod("web"))

    with pytest.raises(LimitExceeded), budget(50):
        fixes_for(simulation, named(simulation, "web"))
    monkeypatch.setattr(fixes, "SHARE_OF_WORK", 50)
    with budget():
        assert fixes_for(simulation, named(simulation, "web")) == ()
