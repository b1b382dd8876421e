import pytest

from kschool.engine.importing import trim_export
from kschool.engine.simulation import Simulation
from kschool.explain.comparison import Agreement, Comparer
from kschool.explain.pods import headline
from tests.engine.importing.exports import as_json, items, named, with_more_secrets


def compare(objects, scheduler=""):
    comparer = Comparer(Simulation(trim_export(as_json(objects)), scheduler, imported=True))
    return {each.pods[0].workload.name: each for each in comparer.waiting()}


def notes(waiting):
    return " ".join(map(str, waiting.comparison.notes))


def nvme(message=None, version="v1.34.3", spec=(), status=()):
    objects = [each for each in items() if each["metadata"]["name"] != "db"]
    pod = named(objects, "nvme")
    if message is not None:
        pod["status"]["conditions"][0]["message"] = message
    pod["spec"] |= spec
    pod["status"] |= status
    named(objects, "worker-1")["status"]["nodeInfo"]["kubeletVersion"] = version
    return compare(objects)["nvme"]


def test_a_real_cluster_s_pending_pods():
    found = compare(items())

    assert {name: (len(each.pods), each.comparison.agreement) for name, each in found.items()} == {
        "report": (1, Agreement.SAME),
        "nvme": (1, Agreement.SAME),
        "gated": (1, Agreement.SAME),
        "web": (2, Agreement.SAME),
        "db": (1, Agreement.SAME),
        "batch": (1, Agreement.OTHER_SCHEDULER),
        "ghost": (1, Agreement.NOT_STARTED),
    }
    assert 'persistentvolumeclaim "db-data" not found' in found["db"].comparison.real
    assert "volcano" in notes(found["batch"])


def test_a_pending_pod_with_a_node_is_scheduled_and_not_started():
    waiting = compare(with_more_secrets())["pulling"]
    simulation = Simulation(trim_export(as_json(with_more_secrets())), imported=True)

    assert waiting.comparison[:3] == ("app: ImagePullBackOff", "", Agreement.NOT_STARTED)
    assert "scheduled, not started" in str(headline(simulation, waiting.pods[0]).text)


def test_an_older_version_that_names_each_taint_has_the_same_reasons():
    older = (
        "0/4 nodes are available: 1 node(s) had untolerated taint {gpu: true}, 1 node(s) had untolerated taint "
        "{node-role.kubernetes.io/control-plane: }, 2 node(s) didn't match Pod's node affinity/selector. "
        "preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."
    )

    assert nvme(older, "v1.30.2-eks-1").comparison.agreement is Agreement.REWORDED


OTHER = "0/4 nodes are available: 4 Insufficient cpu."
DIFFERENCES = {
    "resource claims": {"message": OTHER, "spec": {"resourceClaims": [{"name": "gpu"}]}},
    "had not written a message": {"message": ""},
    "preempted pods to leave worker-1": {"message": OTHER, "status": {"nominatedNodeName": "worker-1"}},
    "counts 9 nodes and the export has 4": {"message": "0/9 nodes are available: 9 Insufficient cpu."},
    "scheduler's configuration": {"message": OTHER},
    "Kubernetes 1.30": {"message": OTHER, "version": "v1.30.2"},
}


@pytest.mark.parametrize(("cause", "changes"), DIFFERENCES.items(), ids=list(DIFFERENCES))
def test_a_difference_names_its_cause(cause, changes):
    waiting = nvme(**changes)

    assert waiting.comparison.agreement is Agreement.DIFFERENT
    assert cause in notes(waiting)


def test_it_says_whom_our_own_run_preempted():
    objects = items()
    named(objects, "report")["spec"]["containers"][0]["resources"]["requests"]["cpu"] = "4"

    assert "kschool preempted" in notes(compare(objects)["report"])
