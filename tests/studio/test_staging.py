from dataclasses import replace

import pytest

from kschool.course.checks import check_exercise
from kschool.course.exercise import Exercise
from kschool.engine.steps import Command, Edit
from kschool.studio.document import Document
from kschool.studio.edits import Refused
from kschool.studio.form.scene import POD
from kschool.studio.from_playground import exercise_from
from kschool.studio.staging import scene_of, with_board
from kschool.workbench import presets

TEXT = """\
variants:
  hers, other: [room-1, room-2]
  who: [wang, li]
nodes:
  $hers: {labels: {teacher: $who}}  # hers
  $other: {}
"""


def after(text, *steps):
    steps = [Command(step) if isinstance(step, str) else step for step in steps]
    return with_board(text, replace(scene_of(text), steps=tuple(steps)))


def test_changes_to_nodes_go_into_their_short_forms_and_keep_variables():
    text = after(TEXT, "kubectl label node room-1 floor=2", "kubectl taint node room-2 a=b:NoSchedule")

    assert Document(text).data["nodes"] == {
        "$hers": {"labels": {"teacher": "$who", "floor": "2"}},
        "$other": {"taints": ["a=b:NoSchedule"]},
    }
    assert "# hers" in text
    assert "setup" not in text


def test_steps_stay_steps_when_their_order_matters():
    text = after(TEXT, "kubectl delete node room-2", Edit(POD, "more.yaml"), "kubectl cordon room-1")

    assert Document(text).data["setup"] == ["kubectl delete node room-2", {"apply": POD}, "kubectl cordon room-1"]


@pytest.mark.parametrize("place", sorted(presets.PRESETS.keys() - {"thousand-nodes"}))
def test_a_playground_becomes_a_prediction_that_the_engine_agrees_with(place):
    timeline = presets.timeline_of(place)

    question = Exercise("", exercise_from(timeline, "predict")).question()

    assert question.right == question.expected
    assert question.files == {file.name: file.text for file in timeline.files}


def test_a_playground_becomes_an_exercise_whose_solution_is_its_file():
    timeline = presets.timeline_of("gpu-pool")

    exercise = Exercise("", exercise_from(timeline, "yaml"))

    assert "tolerations" not in exercise.question().files["train.yaml"]
    assert exercise.question().solution.files == {"train.yaml": timeline.files[0].text}
    assert check_exercise(exercise) == []


def test_a_playground_without_a_pod_is_refused():
    with pytest.raises(Refused, match="Write a pod"):
        exercise_from(replace(presets.timeline_of("gpu-pool"), steps=()), "yaml")
