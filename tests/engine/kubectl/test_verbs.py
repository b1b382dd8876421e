"""What the recordings cannot show: files, the clock and failed nodes."""

import json

import pytest

from kschool.engine.cluster import Key
from kschool.engine.kubectl import Code
from tests.builders import deployment, pod, text

SOLO = Key("Pod", "default", "solo")
NODE_FAILS = json.dumps({"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}})


def test_an_edit_is_saved_by_applying_its_file(terminal):
    terminal("kubectl taint node node2 a=b:NoSchedule")
    file = terminal("kubectl edit node node2").opened
    assert terminal.output(f"kubectl apply -f {file}") == "Edit cancelled, no changes made.\n"

    terminal.files[file] = terminal.files[file].partition("spec:")[0]

    assert terminal.output(f"kubectl apply -f {file}") == "node/node2 edited\n"
    assert terminal.cluster.nodes["node2"].taints == ()


@pytest.mark.parametrize("target", ["pod solo", "deploy web", "svc kubernetes", "ns default", "nodes"])
def test_an_untouched_edit_changes_nothing(terminal, target):
    outcome = terminal(f"kubectl apply -f {terminal(f'kubectl edit {target}').opened}")

    assert (outcome.ok, outcome.changed) == (True, False)


def test_an_edit_cannot_move_a_pod(terminal):
    file = terminal("kubectl edit pod solo").opened
    terminal.files[file] = terminal.files[file].replace("nodeName: node1", "nodeName: node2")

    assert "pod updates may not change fields" in terminal(f"kubectl apply -f {file}").output
    assert terminal.cluster.pods[SOLO].node == "node1"


@pytest.mark.parametrize(
    ("verb", "output"),
    [("replace", 'pod "solo" deleted from default namespace\npod/solo replaced\n'), ("apply", "pod/solo configured\n")],
)
def test_force_makes_a_pod_afresh(terminal, verb, output):
    terminal.files["solo.yaml"] = text(pod("solo", nodeName="node2"))

    assert terminal.output(f"kubectl {verb} --force -f solo.yaml").endswith(output)
    assert terminal.cluster.pods[SOLO].node == "node2"


def test_create_and_delete_name_the_file_in_their_errors(terminal):
    terminal.files["a.yaml"] = text(pod("solo"), pod("new"))

    assert terminal("kubectl create -f a.yaml").output == (
        'pod/new created\nError from server (AlreadyExists): error when creating "a.yaml": pods "solo" already exists\n'
    )
    assert terminal("kubectl delete -f a.yaml").ok
    assert 'error when deleting "a.yaml": pods "new" not found' in terminal("kubectl delete -f a.yaml").output


@pytest.mark.parametrize("mode", ["client", "server"])
@pytest.mark.parametrize(
    "line",
    [
        "apply -f a.yaml",
        "create -f a.yaml",
        "run a --image=nginx",
        "delete pod solo",
        "scale deploy web --replicas=5",
        "set image deploy web main=redis",
        "drain node1 --force",
    ],
)
def test_a_dry_run_changes_nothing(terminal, line, mode):
    terminal.files["a.yaml"] = text(deployment("new"))

    outcome = terminal(f"{line} --dry-run={mode}")

    assert (outcome.ok, outcome.changed) == (True, False)
    assert "dry run)" in outcome.output


def test_a_node_fails_through_its_status(terminal):
    assert Code.STATUS_SUBRESOURCE in terminal.advice(f"patch node node1 -p '{NODE_FAILS}'")
    assert terminal.output(f"patch node node1 --subresource=status -p '{NODE_FAILS}'") == "node/node1 patched\n"
    assert "NotReady" in terminal.output("get node node1")

    assert "Terminating" in terminal.output("sleep 300; kubectl get pod solo")
    terminal("kubectl delete pod solo --force")
    assert SOLO not in terminal.cluster.pods


def test_drain_waits_for_a_pod_on_a_failed_node(terminal):
    terminal(f"patch node node1 --subresource=status -p '{NODE_FAILS}'")

    outcome = terminal("drain node1 --force --timeout=12s")

    assert 'waiting for pod "solo" in namespace "default" to terminate' in outcome.output
    assert (outcome.ok, terminal.elapsed) == (False, 12)


def test_drain_can_give_up_on_a_pod_that_stays_terminating(terminal):
    terminal(f"patch node node1 --subresource=status -p '{NODE_FAILS}'")

    assert terminal.output("drain node1 --force --skip-wait-for-delete-timeout=60").endswith("node/node1 drained\n")
    assert (terminal.elapsed, SOLO in terminal.cluster.pods) == (65, True)


@pytest.mark.parametrize("verb", ["apply", "create"])
def test_record_notes_the_command_that_applied_a_file(terminal, verb):
    terminal.files["api.yaml"] = text(deployment("api"))

    terminal.output(f"kubectl {verb} -f api.yaml --record")

    assert f"kubectl {verb} --filename=api.yaml --record=true" in terminal.output("rollout history deploy/api")


def test_drain_retries_as_replacements_become_ready(terminal):
    terminal("cordon node2; rollout restart deploy web; uncordon node2")
    terminal("create pdb web --selector=app=web --min-available=1")

    output = terminal.output("drain node1 --force")

    assert output.count("(will retry after 5s)") == 1
    assert (terminal.cluster.pods_on("node1"), terminal.elapsed) == ([], 5)


def test_a_drain_that_can_never_finish_is_stopped(terminal):
    terminal("create pdb solo --selector=app=solo --min-available=1")

    assert Code.WAITS_FOR_EVER in terminal.advice("drain node1 --force")
    assert SOLO in terminal.cluster.pods


def test_rollout_status_moves_the_clock_no_further_than_its_timeout(terminal):
    terminal("set resources deploy web --requests=cpu=40")

    assert terminal("rollout status deploy web --timeout=45s").output.endswith("timed out waiting for the condition\n")
    assert terminal.elapsed == 45
    assert terminal("rollout status deploy web").output.endswith("exceeded its progress deadline\n")


def test_each_restart_replaces_the_pods(terminal):
    assert [len(terminal("rollout restart deploy web").deletions) for _ in range(3)] == [2, 2, 2]


@pytest.mark.parametrize("flags", ["", "--timeout=-1s"])
def test_wait_moves_the_clock_to_the_moment(terminal, flags):
    terminal.files["a.yaml"] = text(
        pod("a", nodeName="node2", tolerations=[{"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 20}])
    )
    terminal("apply -f a.yaml; taint node node2 a:NoExecute")

    assert terminal.output(f"wait --for=delete pod/a {flags}") == "pod/a condition met\n"
    assert terminal.elapsed == 20


def test_explain_lists_fields_and_leaves_their_meaning_to_advice(terminal):
    outcome = terminal("explain deploy.spec.template.spec.tolerations")

    assert "FIELD: tolerations <[]Toleration>" in outcome.output
    assert "  tolerationSeconds\t<integer>\n" in outcome.output
    assert outcome.problems[0].facts == {"owner": "PodSpec", "field": "tolerations", "structure": "Toleration"}


def test_describe_pod_fills_in_only_its_name_and_namespace(terminal):
    paths = {"A": "metadata.name", "B": "metadata.namespace", "C": "spec.nodeName"}
    variables = [{"name": name, "valueFrom": {"fieldRef": {"fieldPath": path}}} for name, path in paths.items()]
    terminal.files["a.yaml"] = text(pod("p", containers=[{"name": "c", "image": "nginx", "env": variables}]))

    described = " ".join(terminal.output("apply -f a.yaml; describe pod p").split())

    assert "A: p (v1:metadata.name) B: default (v1:metadata.namespace) C: (v1:spec.nodeName)" in described


def test_describe_node_writes_memory_as_the_pods_did(terminal):
    terminal.files["a.yaml"] = text(pod("a", memory="128M", nodeName="node2"), pod("b", memory="1Gi", nodeName="node2"))

    described = terminal.output("apply -f a.yaml; describe node node2")

    assert "128M (1%)" in described
    assert "1Gi (12%)" in described
    assert "1201741824 (13%)" in described


def test_an_update_of_a_system_priority_class_is_refused_only_for_what_changed(terminal):
    output = terminal("""kubectl patch pc system-node-critical -p '{"value": 5}'""").output

    assert output.endswith("is invalid: value: Forbidden: may not be changed in an update.\n")


def test_an_empty_runtime_class_name_fails_in_admission_and_is_still_located(terminal):
    terminal.files["pod.yaml"] = text(pod("empty", runtimeClassName=""))

    outcome = terminal("kubectl apply -f pod.yaml")

    assert outcome.output == 'Error from server: error when creating "pod.yaml": resource name may not be empty\n'
    assert [problem.path for problem in outcome.problems if problem.line] == [("spec", "runtimeClassName")]
