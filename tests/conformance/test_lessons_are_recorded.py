"""The recordings of the lessons are those of the lessons as they now stand."""

import shutil

import pytest

from tests.conformance import lessons

INDEX = """
format: 1
title: {en: Demo}
summary: {en: A demo.}
minutes: 1
screens: [{story: signs}, {exercise: first}, {exercise: second}]
"""
EXERCISE = """
format: 1
type: predict
title: {en: A room}
text:
  en: Where does it go?
why: {en: There is one room.}
nodes:
  room-1: {}
files:
  ann.yaml: |
    # A student
    apiVersion: v1
    kind: Pod
    metadata: {name: ann}
    spec:
      containers: [{name: main, image: nginx}]
pod: ann
expect: room-1
"""
FIGURE = """
format: 1
prompt: {en: Pick a sign.}
controls:
  sign: [art, maths, music]
nodes:
  room-1: {labels: {sign: art}}
pod: ann
spec: |
  nodeSelector:
    sign: $sign
captions:
  - when: {sign: art}
    say: {en: She has a seat.}
  - say: {en: She waits.}
"""


@pytest.mark.parametrize("lesson", lessons.lesson_names())
def test_a_lesson_has_its_recordings(lesson):
    if found := lessons.outdated(lesson):
        pytest.fail("\n".join([*found, f"Run: python -m tests.conformance.lessons {lesson}"]), pytrace=False)


class StandInRecorder:
    def __init__(self):
        self.names = []

    def record(self, scenario):
        self.names.append(scenario["name"])
        return {**scenario, "runs": 2}


@pytest.fixture
def exercise(tmp_path, monkeypatch):
    """This is the file of one of the two exercises of a lesson that has been recorded."""
    monkeypatch.setattr(lessons, "LESSONS", tmp_path / "lessons")
    monkeypatch.setattr(lessons, "RECORDED", tmp_path)
    folder = tmp_path / "lessons" / "demo"
    folder.mkdir(parents=True)
    (folder / "lesson.yaml").write_text(INDEX)
    (folder / "signs.en.md").write_text("# Signs\n\nRead the doors.\n")
    (folder / "signs.figure.yaml").write_text(FIGURE)
    for name in ("first", "second"):
        (folder / f"{name}.yaml").write_text(EXERCISE.replace("room-1", f"{name}-room"))
    assert lessons.update("demo", StandInRecorder())
    return folder / "first.yaml"


@pytest.mark.parametrize(
    ("old", "new", "recorded_again"),
    [
        ("Where does it go?", "Which room is it?", []),
        ("# A student", "# A pupil", []),
        ("{name: ann}", "\n      name: ann", []),
        ("image: nginx", "image: redis", ["lesson-demo-first"]),
        ("first-room: {}", "first-room: {cpu: 2}", ["lesson-demo-first"]),
    ],
    ids=["prose", "a comment", "layout", "a manifest", "the cluster"],
)
def test_only_what_kubernetes_would_notice_is_recorded_again(exercise, old, new, recorded_again):
    assert old in exercise.read_text()
    exercise.write_text(exercise.read_text().replace(old, new))
    recorder = StandInRecorder()

    assert bool(lessons.outdated("demo")) == bool(recorded_again)
    assert lessons.update("demo", recorder)
    assert recorder.names == recorded_again
    assert lessons.outdated("demo") == []


@pytest.mark.parametrize(
    ("old", "new", "recorded_again"),
    [
        ("She waits.", "She has to wait.", []),
        ("{sign: art}}", "{sign: art}, cpu: 2}", ["figure-demo-signs-0", "figure-demo-signs-1"]),
        ("  - say:", "  - {when: {sign: music}, say: {en: No music.}}\n  - say:", ["figure-demo-signs-2"]),
    ],
    ids=["prose", "the cluster", "a new caption"],
)
def test_a_figure_is_recorded_once_for_each_caption(exercise, old, new, recorded_again):
    assert old in FIGURE
    exercise.with_name("signs.figure.yaml").write_text(FIGURE.replace(old, new))
    recorder = StandInRecorder()

    assert bool(lessons.outdated("demo")) == bool(recorded_again)
    assert lessons.update("demo", recorder)
    assert recorder.names == recorded_again


def test_the_recordings_of_a_removed_lesson_go_too(exercise):
    shutil.rmtree(exercise.parent)

    assert lessons.lesson_names() == ["demo"]
    assert lessons.outdated("demo")
    assert lessons.update("demo", StandInRecorder())
    assert lessons.lesson_names() == []
