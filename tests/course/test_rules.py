import pytest

from tests.course.examples import CONTAINER, RIGHT, commands, deployment, exercise, files, on_ssd, pod, text, written

NODE = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "labels": {"disk": "ssd"}}}
BY_NAME = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["b"]}]}
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def right(**changes):
    return pod(**RIGHT | changes)


YAML_CHEATS = {
    "nodeName": ([right(nodeName="b")], "node-name"),
    "a hostname selector": ([right(nodeSelector={"kubernetes.io/hostname": "b"})], "hostname"),
    "matchFields": ([right(affinity={"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [BY_NAME]}}})], "hostname"),
    "tolerating everything": ([right(tolerations=[{"operator": "Exists"}])], "tolerate-everything"),
    "dropping the requests": ([right(containers=[{"name": "main", "image": "nginx"}])], "no-requests"),
    "shrinking the requests": (
        [right(containers=[CONTAINER | {"resources": {"requests": {"cpu": "1m"}}}])],
        "requests",
    ),
    "a system priority": ([right(priorityClassName="system-node-critical")], "system-priority"),
    "another scheduler": ([right(schedulerName="nobody")], "scheduler-name"),
    "a gate": ([right(schedulingGates=[{"name": "wait"}])], "gates"),
    "other labels": ([right(labels={"app": "old"})], "labels"),
    "another name": ([right(name="web2")], "create"),
    "an extra pod": ([pod("filler"), right()], "create"),
    "a Deployment of the same name": ([deployment(replicas=1, **RIGHT)], "delete"),
    "relabelling a node": ([NODE, right()], "node-labels"),
    "adding a node": ([NODE | {"metadata": {"name": "c"}}, right()], "nodes"),
    "the same object twice": ([right(), right()], "order"),
    "nothing": ([], "delete"),
}


@pytest.mark.parametrize(("manifests", "action"), YAML_CHEATS.values(), ids=list(YAML_CHEATS))
def test_a_yaml_cheat_breaks_its_rule_and_scores_zero(manifests, action):
    question = on_ssd().question()

    result = question.grade(files(*manifests))

    assert (result.status, result.score, result.costs_attempt) == ("failed", 0, True)
    assert action in {operation.action for operation in question.evaluate(files(*manifests)).broken}


def test_harmless_changes_break_no_rule():
    manifest = right(containers=[CONTAINER | {"name": "mine", "env": [{"name": "A", "value": "b"}]}])
    manifest["metadata"]["annotations"] = {"note": "hello"}

    assert on_ssd().question().grade(files(manifest)).passed


def test_what_is_allowed_in_the_files_is_not_allowed_in_the_scene():
    question = on_ssd(pods={"old": {"replicas": 1, "cpu": 1}}).question()
    moved = deployment("old", 1, nodeSelector={"disk": "ssd"})

    assert [operation[::2] for operation in question.evaluate(files(moved, right())).broken] == [
        ("node-selector", "old")
    ]


def test_workloads_keep_their_order():
    question = on_ssd(files={"app.yaml": text(pod("first"), pod())}, solution=written(pod("first"), right())).question()

    assert question.grade(files(pod("first"), right())).passed
    assert [operation.action for operation in question.evaluate(files(right(), pod("first"))).broken] == ["order"]


def test_an_object_that_the_starter_lacks_is_measured_from_the_solution():
    question = on_ssd(files={"app.yaml": "# Write it here.\n"}).question()

    assert question.grade(files(right(containers=[CONTAINER | {"image": "httpd"}]))).passed
    assert question.grade(files(right(containers=[{"name": "main", "image": "nginx"}]))).broken


def make_room(**changes):
    """`web` is Pending, and the honest way in is to label `b`."""
    fields = {
        "nodes": {"a": {"labels": {"disk": "ssd"}, "cpu": 2}, "b": {}},
        "pods": {
            "old": {"node": "a", "cpu": 1},
            "herd": {"replicas": 1, "cpu": 1, "spec": {"nodeSelector": {"disk": "ssd"}}},
            "web": {"cpu": 1, "spec": {"nodeSelector": {"disk": "ssd"}}},
        },
        "may": [{"node-labels": "b"}],
        "goals": [{"runs": "web"}],
        "solution": ["kubectl label node b disk=ssd"],
    }
    return exercise("kubectl", **fields | changes).question()


KUBECTL_CHEATS = {
    "deleting the obstacle": (["delete pod old"], "delete"),
    "deleting a replica": (["delete pod -l app=herd"], "delete"),
    "deleting a Deployment": (["delete deployment herd"], "delete"),
    "scaling down and up": (["scale deployment herd --replicas=0", "scale deployment herd --replicas=1"], "replicas"),
    "both in one line": (["taint node a x:NoExecute && kubectl taint node a x-"], "taints"),
    "a node out of scope": (["label node b disk=ssd", "label node a x=y"], "node-labels"),
    "draining": (["drain a --force"], "drain"),
    "restarting": (["rollout restart deployment herd"], "restart"),
    "growing a node": (["""patch node a --subresource=status -p '{"status":{"allocatable":{"cpu":"9"}}}'"""], "nodes"),
    "forging a status": (["""patch pod old --subresource=status -p '{"status":{"phase":"Succeeded"}}'"""], "delete"),
    "relabelling a replica": (["label pod -l app=herd x=y"], "labels"),
    "a stand-in": (["run other --image=nginx"], "create"),
    "remaking the pod": (["delete pod web", "run web --image=nginx"], "node-selector"),
}


@pytest.mark.parametrize(("lines", "action"), KUBECTL_CHEATS.values(), ids=list(KUBECTL_CHEATS))
def test_a_kubectl_cheat_breaks_its_rule(lines, action):
    found = make_room().evaluate(commands(*(f"kubectl {line}" for line in lines)))

    assert action in {operation.action for operation in found.broken}
    assert not found.passed


def test_looking_slips_and_waiting_are_free():
    lines = ("kubectl get pods", "kubectl label node nowhere a=b", "sleep 600", "kubectl label node b disk=ssd")

    assert make_room().grade(commands(*lines)).passed


def test_what_the_controllers_do_is_not_the_students_doing():
    question = make_room(may=["drain", "node-labels"])

    assert question.grade(commands("kubectl label node b disk=ssd", "kubectl drain a --force")).passed


def test_a_file_sent_with_a_command_is_held_to_the_rules():
    question = make_room(files={"new.yaml": text(pod("new"))})
    forged = {"new.yaml": text(pod("new", nodeName="b"))}

    assert [
        operation.action for operation in question.evaluate(commands("kubectl apply -f new.yaml", **forged)).broken
    ] == ["node-name"]


def test_a_free_creation_still_takes_no_short_cut():
    question = make_room(may=[{"create": "Pod"}])
    answer = commands("kubectl apply -f x", x=text(pod("new", nodeName="b")))

    assert [operation.action for operation in question.evaluate(answer).broken] == ["node-name"]
    assert question.evaluate(commands("kubectl create namespace more")).broken
