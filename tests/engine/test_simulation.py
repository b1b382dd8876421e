from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command, Edit, Wait
from tests.builders import deployment, node, pod, text

CLUSTER = text(node("a", {"disk": "ssd"}))
WEB = Edit(text(pod("web", nodeSelector={"disk": "ssd"})), "pod.yaml")


def placements(*steps):
    simulation = Simulation(CLUSTER)
    for step in steps:
        assert simulation.run(step).ok
    return {each.name: each.node for each in simulation.cluster.pods.values()}


def test_an_edit_after_a_taint_is_scheduled_afresh():
    assert placements(WEB, Command("taint node a snores=loudly:NoSchedule"), WEB) == {"web": None}


def test_a_running_pod_ignores_a_label_that_goes():
    assert placements(WEB, Command("label node a disk-")) == {"web": "a"}


def test_an_edit_removes_only_what_its_own_file_made():
    other = Edit(text(pod("other")), "other.yaml")

    assert placements(Edit(text(deployment("web", 3)), "pod.yaml"), other, Edit("", "pod.yaml")) == {"other": "a"}


def test_an_edit_gives_the_same_pods_the_same_names():
    edit = Edit(text(deployment("web", 3)), "web.yaml")

    assert placements(edit) == placements(edit, edit)


def test_a_true_apply_refuses_what_an_edit_allows():
    simulation = Simulation(CLUSTER)
    simulation.run(WEB)

    assert not simulation.fork().run(Apply(text(pod("web")))).ok
    assert simulation.run(Edit(text(pod("web")), "pod.yaml")).ok


def test_only_reading_changes_nothing():
    simulation = Simulation(CLUSTER)

    assert [simulation.run(step).changed for step in (WEB, Command("get pods"), Wait(1))] == [True, False, True]


def test_a_fault_in_the_cluster_is_reported_on_its_line_and_the_rest_is_made():
    simulation = Simulation(text(node("a"), node("Not A Name"), node("b")))

    assert not simulation.start.ok
    assert list(simulation.cluster.nodes) == ["a", "b"]
    assert (simulation.start.problems[0].file, simulation.start.problems[0].line) == ("cluster.yaml", 14)
