from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.course.catalog import Course, folders_in, folders_of
from kschool.course.exercise import Exercise
from kschool.course.prose import Prose
from kschool.course.reading import Fault
from kschool.course.variants import Variant

LESSON = Path(__file__).parents[2] / "lessons" / "09-snoring"
TEXT = (LESSON / "does-not-mind.yaml").read_text(encoding="utf-8")
CHOICE = "{format: 1, type: choice, title: T, text: T, why: W, options: [{right: A}, {wrong: B, why: C}]}"
QUIZ = "{format: 1, title: Q, summary: S, minutes: 5, pools: [{draw: 2, from: [a, b, c]}, {from: %s}]}"

SLIPS = {
    "an unknown field": ("hints:", "hint:", "Did you mean `hints`?"),
    "a needed field": ("goals:", "gaols:", "Did you mean `goals`?"),
    "a goal": ("pending: xiao", "pendng: xiao", "Did you mean `pending`?"),
    "an action": ("may: [tolerations]", "may: [toleration]", "Did you mean `tolerations`?"),
    "a variable": ("on: $noisy\n    points", "on: $nosy\n    points", "Did you mean `noisy`?"),
    "a number": ("points: 2", "points: two", "whole number"),
    "a repeated key": ("points: 2", "runs: again", "given twice"),
    "a later format": ("format: 1", "format: 2", "format: 1"),
    "a value with markup": ("[dorm-1, dorm-2]", "[dorm-1, 'a: b']", "only letters"),
    "a step": ("[kubectl cordon $noisy]", "[rm -rf x]", "A step is"),
}


@pytest.mark.parametrize(("old", "new", "message"), SLIPS.values(), ids=list(SLIPS))
def test_a_slip_is_named_on_its_line(old, new, message):
    with pytest.raises(Fault) as raised:
        Exercise("a/b", TEXT.replace(old, new), "b.yaml").question()

    assert (raised.value.file, raised.value.line) == ("b.yaml", TEXT[: TEXT.index(old)].count("\n") + 1)
    assert message in raised.value.message


@pytest.mark.parametrize("text", ["", "- a", "a: &x [*x]", "[" * 5000, "\ud800", "a: !!python/name:os.system", "\0"])
def test_hostile_text_is_a_fault(text):
    with pytest.raises(Fault):
        Exercise("a/b", text).question()


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.sampled_from(["", "[]", "{}", "\n", ": ", "- ", "$", "0"]))
def test_damage_raises_nothing_but_a_fault(start, length, insert):
    try:
        view = Exercise("a/b", TEXT[:start] + insert + TEXT[start + length :]).question().view
    except Fault as fault:
        line = fault.line
    else:
        line = len(view.goals)
    assert line >= 1


def test_a_bom_and_crlf_change_nothing():
    saved = Exercise("a/b", "\ufeff" + TEXT.replace("\n", "\r\n"))

    assert (saved.digest, saved.question(3).view) == (
        Exercise("a/b", TEXT).digest,
        Exercise("a/b", TEXT).question(3).view,
    )
    assert saved.digest != Exercise("a/b", TEXT + "#").digest


def test_variants_deal_different_values_and_a_stored_one_is_kept():
    exercise = Exercise("a/b", TEXT)
    drawn = [exercise.variant(seed).values for seed in range(20)]

    assert {(values["noisy"], values["other"]) for values in drawn} == {("dorm-1", "dorm-2"), ("dorm-2", "dorm-1")}
    assert "attic" in exercise.question(Variant(1, {"noisy": "attic"})).view.cluster


def test_a_folder_and_a_mapping_give_the_same_lesson():
    texts = {f"09-snoring/{path.name}": path.read_text(encoding="utf-8") for path in LESSON.iterdir()}
    on_disk, in_memory = Course(folders_in(LESSON)), Course(folders_of(texts))

    assert [each.digest for each in on_disk.exercises.values()] == [
        each.digest for each in in_memory.exercises.values()
    ]
    assert [screen.kind for screen in in_memory.lessons["09-snoring"].screens[:2]] == ["story", "exercise"]


def test_a_faulty_folder_is_left_out_and_the_rest_load(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "lesson.yaml").write_bytes("title: 污点".encode("gbk"))

    course = Course([*folders_in(tmp_path), *folders_in(LESSON), *folders_in(LESSON)])

    assert list(course.lessons) == ["09-snoring"]
    assert [fault.message for fault in course.faults] == ["Save this file as UTF-8.", "`09-snoring` is given twice."]


def test_a_quiz_draws_from_each_pool():
    texts = {"quiz/quiz.yaml": QUIZ % "09-snoring/who-gets-in", **{f"quiz/{name}.yaml": CHOICE for name in "abc"}}
    course = Course([*folders_in(LESSON), *folders_of(texts)])

    draws = [[each.id for each in course.quizzes["quiz"].draw(seed, course.exercises)] for seed in range(20)]

    assert all(len(set(draw)) == 3 and "09-snoring/who-gets-in" in draw for draw in draws)
    assert len({frozenset(draw) for draw in draws}) == 3


def test_markdown_is_safe():
    html = Prose({"en": "<script>x</script> [a](javascript:b) ![i](http://c/d)\n\n|a|\n|-:|\n|1|"}).html

    assert not any(part in html for part in ("<script", 'href="javascript', "<img", "style="))
    assert Prose({"zh": "你好，\n世界"}).inline == "你好，世界"


def test_nodes_stand_in_the_order_of_their_names_in_every_variant():
    clusters = {Exercise("a/b", TEXT).question(seed).view.cluster for seed in range(10)}

    assert all(cluster.index("dorm-1") < cluster.index("dorm-2") for cluster in clusters)
    assert {cluster.index("snores") < cluster.index("dorm-2") for cluster in clusters} == {True, False}
