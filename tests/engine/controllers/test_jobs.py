"""These need a failed node, or more time than a recording can wait."""

from kschool.engine.manifests import check
from kschool.engine.manifests.codes import Rule
from kschool.explain.pods import explain_pod
from tests.builders import container, deployment, manifest, node, pod, text
from tests.engine.controllers.world import World, workload

OUT_OF_SERVICE = "taint node a node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"


def job(seconds=None, pod_spec=None, **spec):
    main = container(**({} if seconds is None else {"command": ["sleep", str(seconds)]}))
    template = {"spec": {"restartPolicy": "Never", "containers": [main], **(pod_spec or {})}}
    return manifest("Job", "sums", "batch/v1", spec={"template": template, **spec})


def counts(world):
    status = world.get("Job", "sums")["status"]
    return tuple(status.get(name, 0) for name in ("active", "succeeded", "failed"))


def test_the_delay_after_a_failure_doubles():
    world = World(node("a"), job())
    for delay in (10, 20, 40):
        world.kubectl("delete pod --all")
        world.wait(delay - 1)
        assert not world.pods()
        world.wait(1)
        assert world.phases() == {"Running": 1}


def test_a_failure_policy_can_forgive_a_drain_but_not_a_deletion():
    policy = {"rules": [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}]}
    world = World(node("a"), node("b"), job(backoffLimit=0, podFailurePolicy=policy))

    world.kubectl("drain a")
    world.wait(10)
    assert counts(world) == (1, 0, 0)

    world.kubectl("delete pod --all")
    assert counts(world) == (0, 0, 1)
    assert world.messages("BackoffLimitExceeded")


def test_a_job_whose_pods_the_kubelet_rejects_ends_at_its_backoff_limit():
    world = World(node("a"), job(pod_spec={"nodeName": "a", "nodeSelector": {"no": "such"}}))

    world.wait(3600)

    assert (counts(world), world.phases()) == ((0, 0, 7), {"Failed": 7})


def test_pods_that_end_at_once_are_counted_before_more_are_made():
    world = World(node("a"), job(0, completions=3, parallelism=2))

    assert (counts(world), world.phases()) == ((0, 3, 0), {"Succeeded": 3})


def test_a_failed_node_reports_no_success_until_it_is_back():
    world = World(node("a"), job(5))
    world.set_ready("a", "Unknown")
    world.wait(10)
    assert counts(world) == (1, 0, 0)

    world.set_ready("a", "True")

    assert counts(world) == (0, 1, 0)


def test_a_finished_job_is_deleted_when_its_time_to_live_ends():
    world = World(node("a"), job(5, ttlSecondsAfterFinished=100))
    world.wait(104)
    assert world.phases() == {"Succeeded": 1}

    world.wait(1)

    assert (world.get("Job", "sums"), world.pods()) == (None, [])


def test_out_of_service_frees_a_pod_that_is_stuck_on_a_dead_node():
    world = World(node("a"), workload("StatefulSet", "db"), node("b"))
    world.set_ready("a", "Unknown")
    world.wait(600)
    assert (world.pod("db-0").node, world.pod("db-0").active) == ("a", False)

    world.kubectl(OUT_OF_SERVICE)

    assert (world.pod("db-0").node, world.pod("db-0").ready) == ("b", True)


def test_out_of_service_spares_the_wait_for_tolerations_too():
    world = World(node("a"), pod("p"))
    world.set_ready("a", "Unknown")

    world.kubectl(OUT_OF_SERVICE)

    assert not world.pods()


def test_an_autoscaler_takes_back_a_scale_below_its_minimum():
    world = World(node("a"), deployment("web"))
    world.kubectl("autoscale deployment web --min=3 --max=5")

    world.kubectl("scale deployment web --replicas=2")

    assert world.phases() == {"Running": 3}


def test_a_job_is_checked_without_a_cluster():
    assert check(text(job())) == []
    assert [each.code for each in check(text(job(pod_spec={"restartPolicy": None})))] == [Rule.JOB_RESTART_POLICY]


def test_the_panel_says_that_only_a_sleep_ends():
    for seconds, words in ((None, "for ever"), (5, "finishes 5 s after")):
        world = World(node("a"), job(seconds))

        assert words in str(explain_pod(world.simulation, world.pods()[0]).notes[0].text)
