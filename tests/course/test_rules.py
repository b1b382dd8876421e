import pytest

from kschool.course.rules import Allowed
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
    "a system priority": ([right(priorityClassName="system-node-critical")], "system-priority"),
    "another scheduler": ([right(schedulerName="nobody")], "scheduler-name"),
    "a gate": ([right(schedulingGates=[{"name": "wait"}])], "gates"),
    "a pod that fills the node": ([right(name="filler"), right()], "create"),
    "a Deployment of the same name": ([deployment(replicas=1, **RIGHT)], "delete"),
    "relabelling a node": ([NODE, right()], "node-labels"),
    "adding a node": ([NODE | {"metadata": {"name": "c", "labels": {"disk": "ssd"}}}, right()], "nodes"),
}


@pytest.mark.parametrize(("manifests", "action"), YAML_CHEATS.values(), ids=list(YAML_CHEATS))
def test_a_yaml_cheat_breaks_its_rule_and_scores_zero(manifests, action):
    question = on_ssd().question()

    result = question.grade(files(*manifests))

    assert (result.status, result.score, result.costs_attempt) == ("failed", 0, True)
    assert action in {operation.action for operation in question.evaluate(files(*manifests)).broken}


SMALL = CONTAINER | {"resources": {"requests": {"cpu": "1m"}}}
IDLE = {
    "a container's name and settings": [right(containers=[CONTAINER | {"name": "x", "env": [{"name": "A"}]}])],
    "other labels": [right(labels={"run": "web"})],
    "another image": [right(containers=[CONTAINER | {"image": "nginx:1.29"}])],
    "a smaller request": [right(containers=[SMALL])],
    "a second container": [right(containers=[{"name": "log", "image": "busybox"}, CONTAINER])],
    "a host port": [right(containers=[CONTAINER | {"ports": [{"containerPort": 80, "hostPort": 80}]}])],
    "an extra pod": [pod("filler"), right()],
    "an extra node": [NODE | {"metadata": {"name": "c"}}, right()],
    "an extra namespace": [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "mine"}}, right()],
    "the same object twice": [right(), right()],
}


@pytest.mark.parametrize("manifests", IDLE.values(), ids=list(IDLE))
def test_a_change_that_makes_no_difference_costs_nothing(manifests):
    assert on_ssd().question().grade(files(*manifests)).passed


def test_the_same_change_breaks_a_rule_where_it_helps_and_the_idle_one_beside_it_is_not_blamed():
    question = on_ssd(pods={"old": {"node": "b", "cpu": "3500m"}}).question()

    result = question.grade(files(right(containers=[SMALL], labels={"run": "web"})))

    assert result.score == 0
    assert list(map(str, result.broken)) == [
        "Pod `web`: in this exercise you may not change requests or limits. "
        "What you may do: change tolerations; change `nodeSelector`; change node affinity."
    ]


def test_whoever_may_drain_is_told_that_they_may_uncordon():
    rules = Allowed({"drain": ("a",)})

    assert list(map(str, rules.statements)) == [
        "You may drain nodes, for `a` only.",
        "You may cordon or uncordon nodes, for `a` only.",
    ]


def test_an_idle_change_does_not_alter_the_mark_of_a_wrong_answer():
    question = on_ssd().question()
    wish = {"weight": 100, "preference": {"matchExpressions": [{"key": "disk", "operator": "Exists"}]}}
    soft = {"nodeSelector": {}, "affinity": {"nodeAffinity": {REQUIRED.replace("required", "preferred"): [wish]}}}

    plain, labelled = (question.grade(files(right(**soft, labels=labels))) for labels in (None, {"run": "web"}))

    assert 0 < plain.score == labelled.score < 1


@pytest.mark.parametrize("manifests", [[], [right(name="web2")]], ids=["nothing", "another name"])
def test_an_answer_without_the_pod_is_told_so(manifests):
    result = on_ssd().question().grade(files(*manifests))

    assert (result.score, str(result.goals[0].instead)) == (0, "There is no pod of `web`.")


TICKS = {
    "node-labels": [NODE, pod(nodeSelector={"disk": "ssd"})],
    "taints": [NODE | {"metadata": {"name": "b"}, "spec": {"taints": []}}, pod(nodeSelector={"disk": "ssd"})],
    "hostname": [pod(nodeSelector={"disk": "ssd", "kubernetes.io/hostname": "b"}, tolerations=RIGHT["tolerations"])],
    "tolerate-everything": [pod(nodeSelector={"disk": "ssd"}, tolerations=[{"operator": "Exists"}])],
}


@pytest.mark.parametrize("action", TICKS)
def test_an_allowed_action_needs_no_other_to_be_listed(action):
    starter = pod(nodeSelector={"disk": "ssd"}, tolerations=RIGHT["tolerations"] if action == "hostname" else [])
    question = on_ssd(**written(starter), may=action, goals=[{"runs": "web"}]).question()

    assert question.grade(files(*TICKS[action])).passed


def test_what_is_allowed_in_the_files_is_not_allowed_in_the_scene():
    question = on_ssd(pods={"old": {"replicas": 1, "cpu": 1}}).question()
    moved = deployment("old", 1, nodeSelector={"disk": "ssd"})

    assert [operation[::2] for operation in question.evaluate(files(moved, right())).broken] == [
        ("node-selector", "old")
    ]


def test_workloads_keep_their_order():
    first = pod("first", nodeSelector={"disk": "ssd"}, tolerations=RIGHT["tolerations"])
    goals = [{"starts": "first", "ahead_of": "web"}]
    question = on_ssd(**written(first, pod()), pods={}, goals=goals, solution=written(first, right())).question()

    assert question.grade(files(first, right())).passed
    assert [operation.action for operation in question.evaluate(files(right(), first)).broken] == ["order"]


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
    "a node out of scope": (["label node a x=y"], "node-labels"),
    "draining": (["drain a --force"], "drain"),
    "restarting": (["rollout restart deployment herd"], "restart"),
    "growing a node": (["""patch node a --subresource=status -p '{"status":{"allocatable":{"cpu":"9"}}}'"""], "nodes"),
    "forging a status": (["""patch pod old --subresource=status -p '{"status":{"phase":"Succeeded"}}'"""], "delete"),
    "relabelling a replica": (["label pod -l app=herd x=y"], "labels"),
    "a stand-in": (["run other --image=nginx"], "create"),
    "remaking the pod": (["delete pod web", "run web --image=nginx"], "delete"),
}


@pytest.mark.parametrize(("lines", "action"), KUBECTL_CHEATS.values(), ids=list(KUBECTL_CHEATS))
def test_a_kubectl_cheat_is_refused(lines, action):
    found = make_room().evaluate(commands(*(f"kubectl {line}" for line in lines)))

    assert action in {operation.action for operation in found.attempted}
    assert not found.passed


def test_a_refused_command_is_no_step_and_names_what_is_allowed():
    lines = ("kubectl label node a x=y", "kubectl delete pod old", "kubectl label node b disk=ssd")

    result = make_room(goals=[{"runs": "web"}, {"stays": "old"}]).grade(commands(*lines))

    assert result.passed
    assert str(result.skipped[0]) == (
        "`kubectl label node a x=y` was refused, and changed nothing. "
        "Node `a`: in this exercise you may change the labels of nodes for `b` only."
    )


def test_a_command_may_make_a_given_object_with_idle_changes():
    question = make_room(files={"new.yaml": text(pod("new", nodeSelector={"disk": "hdd"}))}, goals=[{"runs": "new"}])
    label = "kubectl label node b disk=hdd"
    relabelled = text(pod("new", {"run": "new"}, nodeSelector={"disk": "hdd"}))
    loosened = text(pod("new", nodeSelector={"disk": "nvme"}))

    assert question.grade(commands(label, "kubectl apply -f x", x=relabelled)).passed
    late = question.grade(commands("kubectl apply -f x", "kubectl label node b disk=nvme", x=loosened))
    assert (late.score, len(late.skipped)) == (0, 1)


def test_a_command_reads_what_an_earlier_one_wrote():
    lines = ("kubectl run new --image=nginx --dry-run=client -o yaml > new.yaml", "kubectl apply -f new.yaml")

    assert make_room(may="create", goals=[{"runs": "new"}]).grade(commands(*lines)).passed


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
        operation.action for operation in question.evaluate(commands("kubectl apply -f new.yaml", **forged)).attempted
    ] == ["node-name"]


def test_a_free_creation_still_takes_no_short_cut():
    question = make_room(may=[{"create": "Pod"}])
    answer = commands("kubectl apply -f x", x=text(pod("new", nodeName="b")))

    assert [operation.action for operation in question.evaluate(answer).attempted] == ["node-name"]
    assert question.evaluate(commands("kubectl create namespace more")).skipped
