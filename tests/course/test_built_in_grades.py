"""Answers to the built-in exercises as students write them, and what each earns and is told."""

import copy

import pytest

from kschool.course.catalog import installed
from kschool.course.questions.practical import Practical
from kschool.course.results import Answer
from kschool.course.rules.restoring import objects_in, rewritten
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC
from kschool.engine.manifests.paths import value_at
from tests.course.examples import commands

EXERCISES = installed().exercises
YAML = [name for name, exercise in EXERCISES.items() if exercise.type == "yaml"]
PRACTICAL = [name for name, exercise in EXERCISES.items() if isinstance(exercise.question(), Practical)]
CONTROL_PLANE = {"key": "node-role.kubernetes.io/control-plane", "operator": "Exists", "effect": "NoSchedule"}


def with_each_pod(question, answer, change):
    """The change is given the metadata and spec of each pod or template in the answer's files."""
    files = question.files | answer.files
    objects = copy.deepcopy(objects_in(files))
    for _file, manifest in objects:
        if manifest["kind"] in WITH_POD_SPEC:
            pod = value_at(manifest, KINDS[manifest["kind"]].pod_template or ())
            change(pod.setdefault("metadata", {}), pod["spec"])
    return Answer(rewritten(files, objects))


def solution_with(name, old, new):
    question = EXERCISES[name].question()
    assert any(old in text for text in question.solution.files.values())
    return Answer({file: text.replace(old, new) for file, text in question.solution.files.items()})


def grade(name, answer):
    return EXERCISES[name].question().grade(answer)


def scaffold(metadata, spec):
    metadata["labels"] = metadata.get("labels", {}) | {"run": "mine"}
    metadata["annotations"] = {"note": "first try"}
    spec["tolerations"] = [*spec.get("tolerations", ()), CONTROL_PLANE | {"key": "example.com/idle"}]


def other_containers(_metadata, spec):
    spec["dnsPolicy"] = "ClusterFirst"
    for index, container in enumerate(spec["containers"]):
        is_timed = "command" in container  # The task then names the program, and the image that has it.
        image = f"{container['image']}:stable" if is_timed else "docker.io/library/nginx:alpine"
        container.update(name=f"mine-{index}", image=image)
        container["ports"] = [*container.get("ports", ()), {"containerPort": 9090}]


@pytest.mark.parametrize("name", [name for name in YAML if not EXERCISES[name].question().running])
def test_a_solution_with_other_containers_earns_full_marks(name):
    question = EXERCISES[name].question()

    assert question.grade(with_each_pod(question, question.solution, other_containers)).passed


@pytest.mark.parametrize("name", YAML)
def test_a_solution_with_idle_additions_earns_full_marks(name):
    question = EXERCISES[name].question()

    assert question.grade(with_each_pod(question, question.solution, scaffold)).passed


def test_the_scaffold_of_kubectl_run_earns_full_marks():
    text = """
apiVersion: v1
kind: Pod
metadata: {labels: {run: li-si}, name: li-si}
spec:
  containers: [{image: "nginx:1.29", name: li-si, resources: {}}]
  dnsPolicy: ClusterFirst
  restartPolicy: Always
  nodeSelector: {floor: "2"}
status: {}
"""

    assert grade("02-labels/write-your-own", Answer({"li-si.yaml": text})).passed


def test_a_daemon_set_may_carry_the_usual_control_plane_toleration():
    question = EXERCISES["13-every-room/new-classroom"].question()
    answer = with_each_pod(
        question, question.solution, lambda _metadata, spec: spec.update(tolerations=[CONTROL_PLANE])
    )

    assert question.grade(answer).passed


def test_a_slip_that_is_put_right_does_not_poison_the_rest():
    slip = commands("kubectl label node room-4 subject=music", "kubectl label node room-4 subject-").steps
    question = EXERCISES["17-pending-clinic/ward-round"].question()

    result = question.grade(Answer(steps=(*slip, *question.solution.steps)))

    assert result.passed
    assert ["for `room-2` only" in str(refusal) for refusal in result.skipped] == [True]


@pytest.mark.parametrize("name", PRACTICAL)
def test_each_known_mistake_gets_its_own_feedback_and_the_starter_no_marks(name):
    question = EXERCISES[name].question()

    assert [question.grade(each.answer).mistake for each in question.mistakes] == [
        each.name for each in question.mistakes
    ]
    assert question.grade(question.starter).score == 0


OTHER_MISTAKES = {
    "08-even-classes/two-buildings": ("maxSkew: 1", "maxSkew: 2"),
    "12-who-goes-first/exam-pass": ("priorityClassName: exam", "priorityClassName: first-aid"),
    "10-moving-out/time-to-pack": ("tolerationSeconds: ", "tolerationSeconds: 3600 # "),
    "02-labels/by-its-name": ("room-2", "room2"),
}


@pytest.mark.parametrize("name", OTHER_MISTAKES)
def test_another_mistake_with_the_same_effect_gets_no_authored_feedback(name):
    result = grade(name, solution_with(name, *OTHER_MISTAKES[name]))

    assert (result.passed, result.mistake, result.problems) == (False, "", ())


def test_the_engine_explains_a_mistake_that_the_author_did_not_foresee():
    result = grade("02-labels/by-its-name", solution_with("02-labels/by-its-name", "room-2", "room2"))

    assert "kubernetes.io/hostname=room2" in str(result.chief_fault)


def test_commands_make_a_mistake_by_what_they_change():
    name = "10-moving-out/empty-the-room"
    uncordon, drain = (step.line for step in EXERCISES[name].question().solution.steps)
    patch = drain.replace("drain", "patch node") + """ -p '{"spec": {"unschedulable": true}}'"""

    assert grade(name, commands(uncordon)).mistake == ""
    assert grade(name, commands(patch, "kubectl get pods", uncordon)).mistake == "only-cordon"


def test_a_mistake_is_known_when_its_right_part_is_worded_as_in_the_solution():
    question = EXERCISES["09-snoring/the-band-room"].question()
    answer = with_each_pod(question, question.solution, lambda _metadata, spec: spec.pop("nodeSelector"))

    assert question.grade(answer).mistake == "only-tolerates"


BANANA = {"matchExpressions": [{"key": "banana", "operator": "Exists"}]}
NEAR_A_BANANA = {"labelSelector": BANANA, "topologyKey": "kubernetes.io/hostname"}
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
NONSENSE = [
    {"nodeSelector": {"banana": "x"}},
    {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [BANANA]}}}},
    {"affinity": {"podAffinity": {REQUIRED: [NEAR_A_BANANA]}}},
    {"affinity": {"podAntiAffinity": {REQUIRED: [NEAR_A_BANANA]}}},
    {"tolerations": [{"key": "banana", "operator": "Exists"}]},
    {"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "banana", "whenUnsatisfiable": "DoNotSchedule"}]},
]


@pytest.mark.parametrize("name", YAML)
def test_nonsense_written_into_the_starter_earns_nothing(name):
    question = EXERCISES[name].question()

    def score(rule):
        answer = with_each_pod(question, question.starter, lambda _metadata, spec: spec.update(rule))
        return question.grade(answer).score

    assert list(map(score, NONSENSE)) == [0] * len(NONSENSE)


def test_reversed_weights_earn_nothing():
    name = "quiz-1/first-and-second"

    assert grade(name, solution_with(name, "weight: 80", "weight: 20")).score == 0
