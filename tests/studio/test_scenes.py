import json
from dataclasses import replace
from functools import reduce

import pytest

from kschool.course.checks import check_exercise
from kschool.course.exercise import Exercise
from kschool.engine.steps import Command, Edit
from kschool.studio.document import Document
from kschool.studio.edits import StudioError
from kschool.studio.form.scene import POD
from kschool.studio.from_playground import exercise_from
from kschool.studio.scenes import scene_of, with_board
from kschool.workbench import presets
from kschool.workbench.timeline import Timeline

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
    return with_board(text, reduce(Timeline.with_step, steps, scene_of(text)))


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


def test_text_that_is_not_on_the_board_is_not_dropped_in_silence():
    with pytest.raises(StudioError, match="has an error"):
        with_board(TEXT, scene_of(TEXT).with_text("more.yaml", "kind: ["))


@pytest.mark.parametrize("place", ["five-nodes", "gpu-pool"])
def test_a_playground_becomes_a_prediction_that_the_engine_agrees_with(place):
    timeline = presets.timeline_of(place)

    question = Exercise("", exercise_from(timeline, "predict")).question()

    assert question.right == question.expected
    assert question.files == {file.name: file.text for file in timeline.files}


@pytest.mark.parametrize("place", ["three-nodes", "five-nodes", "gpu-pool"])
def test_a_playground_becomes_an_exercise_whose_solution_is_its_file(place):
    timeline = presets.timeline_of(place)
    name, text, _live = timeline.files[0]

    exercise = Exercise("", exercise_from(timeline, "yaml"))

    assert exercise.question().solution.files == {name: text} != exercise.question().files
    assert check_exercise(exercise) == []


def test_the_board_page_writes_its_work_into_the_file(author):
    author.start("predict")
    author.post("files/question.yaml/board/", action="command", line="kubectl cordon room-2", writer="a", sequence=1)

    author.post("files/question.yaml/board/use/")

    assert Document(author.text()).get("nodes", "room-2", "cordoned") == "true"
    assert author.problems()[0]["message"].startswith("The engine's answer is: ")


def on_the_board(author, line):
    state = json.loads(author.get("files/question.yaml/board/").context["state"])
    fields = {"action": "command", "line": line, "writer": "a", "revision": state["revision"]}
    assert author.post("files/question.yaml/board/", sequence=next(author.sequence), **fields).status_code == 200


def test_work_on_the_board_outlives_a_change_in_the_form(author):
    author.start("predict")
    author.save(("append", ["setup"], "kubectl label node room-1 first=yes"))
    on_the_board(author, "kubectl label node room-2 floor=2")
    author.save(("put", ["nodes", "room-3"], {}), ("remove", ["setup"]))

    unseen = author.post("files/question.yaml/board/use/")
    assert unseen.url.endswith("/board/")
    assert "floor" not in author.text()
    on_the_board(author, "kubectl cordon room-3")
    author.post("files/question.yaml/board/use/")

    assert "setup" not in author.text()
    assert Document(author.text()).get("nodes") == {
        "room-1": {"labels": {"teacher": "wang"}},
        "room-2": {"labels": {"teacher": "li", "floor": "2"}},
        "room-3": {"cordoned": "true"},
    }


def test_an_object_that_came_with_a_node_is_not_dropped():
    both = "---\n".join(f"apiVersion: v1\nkind: {kind}\nmetadata: {{name: a}}\n" for kind in ("Node", "Namespace"))

    assert "Namespace" in after(TEXT, Edit(both, "more.yaml"))


def test_a_tie_that_was_chosen_is_not_dropped_in_silence():
    board = replace(scene_of(TEXT).with_step(Edit(POD, "more.yaml")), picks={"default/li-si": "room-2"})

    with pytest.raises(StudioError, match="a tie that you chose"):
        with_board(TEXT, board)


def test_an_exercise_starts_from_the_authors_own_playground(author):
    author.start(languages="zh")
    command = {"action": "command", "line": "kubectl cordon node2", "writer": "a", "sequence": 1}
    author.client.post("/playground/three-nodes/", command)

    author.post("add/", place="three-nodes", **{"as": "predict"})

    assert Document(author.text("playground.yaml")).get("expect") == "node3"
    assert author.problems("playground.yaml") == []


def playground(*steps):
    """Its pod wants `disk=hdd`, and wins node3 from node2. `...` applies it again."""
    timeline = presets.timeline_of("three-nodes")
    steps = [Command(step) if isinstance(step, str) else timeline.steps[0] if step is ... else step for step in steps]
    return reduce(Timeline.with_step, steps, timeline)


LI_SI = Edit(POD.replace("spec:", "spec:\n  nodeSelector: {env: prod}"), "li-si.yaml")
ORDERS = {
    "a pod stays on a node that is closed after it": (["kubectl cordon node3"], "node3", ["kubectl cordon node3"]),
    "a pod avoids a node that was closed before it": (["kubectl cordon node3", ...], "node2", None),
    "a file from before a command joins the scene": (["kubectl cordon node3", LI_SI], "Pending", None),
}


@pytest.mark.parametrize(("steps", "expect", "later"), ORDERS.values(), ids=list(ORDERS))
def test_a_prediction_ends_as_its_playground_does(steps, expect, later):
    document = Document(exercise_from(playground(*steps), "predict"))

    assert (document.get("expect"), document.get("steps")) == (expect, later)


def test_commands_that_follow_the_files_follow_the_answer():
    text = exercise_from(playground("kubectl label node node3 disk-"), "yaml")

    assert Document(text).get("goals", 0, "after") == ["kubectl label node node3 disk-"]
    assert check_exercise(Exercise("", text)) == []


def test_a_playground_without_a_pod_is_refused():
    with pytest.raises(StudioError, match="Write a pod"):
        exercise_from(replace(presets.timeline_of("gpu-pool"), steps=()), "yaml")
    with pytest.raises(StudioError, match="no pod from a live tab"):
        exercise_from(playground("kubectl delete pod web"), "predict")
