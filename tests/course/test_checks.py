import re
from pathlib import Path

import pytest

from kschool.course.catalog import Course, folders_of
from kschool.course.checks import check_course, check_exercise
from kschool.course.exercise import Exercise
from kschool.course.export import scenarios
from tests.course.examples import RIGHT, exercise, on_ssd, pod, written

ROOT = Path(__file__).parents[2]
WRONG = {"answer": written(pod(nodeSelector={"disk": "ssd"})), "say": "No"}
TAINTED = {"nodes": {"a": {"taints": "x:NoSchedule"}, "b": {"taints": "y:NoSchedule"}}, "pods": {"web": {}}}
UNTAINT = {**TAINTED, "may": "taints", "goals": [{"runs": "web"}], "solution": ["kubectl taint node a x-"]}
CLOSE = {"nodes": {"a": {}, "b": {}}, "pods": {"old": {"node": "a", "cpu": "100m"}}, **written(pod()), "pod": "web"}
EITHER = [{"right": "A"}, {"wrong": "B", "why": "C"}]

FAULTS = {
    "a solution that fails": (on_ssd(solution={}), "should pass"),
    "a solution that breaks a rule": (on_ssd(may="tolerations"), "may not change `nodeSelector`"),
    "another solution that fails": (on_ssd(also_right=[WRONG["answer"]]), "should pass"),
    "a mistake that passes": (on_ssd(mistakes={"m": WRONG | {"answer": written(pod(**RIGHT))}}), "mistake passes"),
    "twin mistakes": (on_ssd(mistakes={"m": WRONG, "n": WRONG}), "just what `m` does"),
    "a starter that passes": (on_ssd(goals=[{"runs": "web"}]), "cheat `starter`"),
    "a cheat that is allowed": (exercise("kubectl", **UNTAINT), "cheat `untaint`"),
    "a what-if that fails": (on_ssd(goals=[{"runs": "web", "before": ["kubectl cordon z"]}]), "refuses"),
    "a node that is not there": (on_ssd(goals=[{"runs": "web", "not_on": "z"}]), "no node"),
    "a refused scene": (on_ssd(nodes={"B": {}}), "refuses"),
    "a close prediction": (exercise("predict", **CLOSE, expect="b"), "leads by"),
    "a wrong expectation": (exercise("predict", **CLOSE, expect="a"), "engine's answer is: b"),
    "a false proof": (exercise("choice", **TAINTED, options=EITHER, proof=[{"runs": "web"}]), "does not hold"),
    "a missing translation": (on_ssd(text={"en": "Hello"}), "missing: zh"),
    "untranslated words": (on_ssd(text="Two words"), "missing: en, zh"),
    "a fault in one variant": (
        on_ssd(variants={"n": ["b", "a"]}, goals=[{"runs": "web", "on": "$n"}]),
        "n=a",
    ),
    "variants decided by different rules": (
        exercise(
            "predict",
            variants={"effect": ["NoSchedule", "PreferNoSchedule"]},
            **CLOSE | {"nodes": {"a": {"taints": "x:$effect"}, "b": {}}},
            expect="b",
        ),
        "same rule",
    ),
}


@pytest.mark.parametrize(("faulty", "message"), FAULTS.values(), ids=list(FAULTS))
def test_the_check_finds(faulty, message):
    assert message in " ".join(fault.message for fault in check_exercise(faulty))


def test_sound_exercises_have_no_faults():
    assert check_exercise(on_ssd(mistakes={"m": WRONG})) == []
    assert check_exercise(exercise("kubectl", **UNTAINT, asks_for="untaint")) == []


def test_an_empty_starter_is_untainted_without_the_tolerations_of_the_solution():
    def from_nothing(may):
        solution = written(pod(tolerations=[{"key": "x", "operator": "Exists"}]))
        files = dict.fromkeys(solution["files"], "")
        nodes, goals = {"a": {"taints": "x:NoSchedule"}}, [{"runs": "web"}]
        return exercise("yaml", nodes=nodes, files=files, may=may, goals=goals, solution=solution)

    assert check_exercise(from_nothing("tolerations")) == []
    assert "cheat `untaint`" in check_exercise(from_nothing(["tolerations", "taints"]))[0].message


def test_the_example_in_the_reference_is_sound():
    reference = (ROOT / "docs" / "lesson-format.md").read_text(encoding="utf-8")
    example = re.search(r"## An exercise\n\n```yaml\n(.*?)```", reference, re.DOTALL)[1]

    assert check_exercise(Exercise("docs/example", example), ["en"]) == []


def test_a_course_is_checked_for_stray_files_and_lost_questions():
    quiz = "{format: 1, title: Q, summary: S, minutes: 5, pools: [{from: [one, other/lost]}]}"
    texts = {"q/quiz.yaml": quiz, "q/one.yaml": on_ssd().text, "q/stray.yaml": ""}

    report = check_course(Course(folders_of(texts)), near_misses=False)

    assert report[:3] == (0, 0, 1)
    assert [fault.file for fault in report.faults] == ["q/quiz.yaml", "q/stray.yaml"]


def test_an_empty_pool_is_a_fault_on_its_line():
    quiz = "format: 1\ntitle: Q\nsummary: S\nminutes: 5\npools:\n- from: [one]\n- from: []"

    report = check_course(Course(folders_of({"q/quiz.yaml": quiz, "q/one.yaml": on_ssd().text})), variants=0)

    assert [(fault.line, fault.message) for fault in report.faults] == [(7, "This pool has no questions.")]


def test_building_on_a_lesson_that_is_not_there_is_a_fault_on_its_line():
    lesson = "format: 1\ntitle: L\nsummary: S\nminutes: 5\nbuilds_on: [1, 3]\nscreens: [{exercise: one}]"
    course = Course(folders_of({"05-l/lesson.yaml": lesson, "05-l/one.yaml": on_ssd().text}))

    faults = check_course(course, numbers={1, 5}, near_misses=False).faults

    assert [(fault.line, fault.message) for fault in faults] == [(5, "There is no lesson 3.")]


def test_an_export_has_each_what_if_and_stops_before_a_long_wait():
    goals = [{"before": ["kubectl cordon b"], "pending": "web"}, {"after": [{"wait": 5}, {"wait": 300}], "runs": "web"}]

    exports = list(scenarios(on_ssd(goals=goals)))

    kinds = [[next(iter(step)) for step in export.scenario["steps"]] for export in exports]
    assert kinds == [["kubectl", "apply"], ["apply", "wait"]]
    assert [export.cut for export in exports] == ["", "a wait of 300 seconds"]
