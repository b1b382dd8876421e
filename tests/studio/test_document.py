import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.course.catalog import installed
from kschool.studio.document import Document
from kschool.studio.edits import Edit, StudioError, apply, in_languages, storable

TEXT = """\
# For week one
format: 1
title: Plain  # short on purpose
nodes:
  room-1: {labels: {floor: 2}}  # upstairs
  room-2: {}
may: [tolerations, {taints: [room-1]}]
goals:
  # The point of it
  - say: {en: He sits.}
    runs: web
    on: room-1
    count: 2
    before: kubectl cordon room-2
  - say: He waits.  # the what-if
    pending: web
"""
COMMENTS = ("# For week one", "# short on purpose", "# upstairs", "# The point of it", "# the what-if")
GOAL = ("goals", 0)
CASES = {
    "a text for all languages stays one": (("prose", ("title", "en"), ["New", "en"]), ("title",), "New"),
    "a translation joins it": (("prose", ("title", "zh"), ["新", "en"]), ("title",), {"en": "Plain", "zh": "新"}),
    "a node is renamed in its place": (("name", ("nodes", (1,)), " hall "), ("nodes", "hall"), {}),
    "a node outlives its labels": (("pairs", ("nodes", (0,), "labels"), ""), ("nodes", "room-1"), {}),
    "labels are read as people type them": (
        ("pairs", ("nodes", (1,), "labels"), "a=b，c: d, gpu"),
        ("nodes", "room-2", "labels"),
        {"a": "b", "c": "d", "gpu": ""},
    ),
    "commas separate names": (("words", (*GOAL, "on"), "a, b"), (*GOAL, "on"), ["a", "b"]),
    "a selector keeps its commas": (("words", (*GOAL, "on"), "z in (a,b); c"), (*GOAL, "on"), ["z in (a,b)", "c"]),
    "a lone step becomes a list": (
        ("append", (*GOAL, "before"), {"wait": "5"}),
        (*GOAL, "before"),
        ["kubectl cordon room-2", {"wait": "5"}],
    ),
    "a limited rule can be unticked": (("untick", ("may",), "taints"), ("may",), ["tolerations"]),
    "a new kind keeps the options that it shares": (
        ("condition", GOAL, "stays"),
        GOAL,
        {"say": {"en": "He sits."}, "stays": "web", "on": "room-1", "before": "kubectl cordon room-2"},
    ),
    "a goal moves up": (("up", ("goals", 1)), GOAL, {"say": "He waits.", "pending": "web"}),
}


@pytest.mark.parametrize(("edit", "path", "wanted"), CASES.values(), ids=list(CASES))
def test_an_edit_keeps_every_comment(edit, path, wanted):
    edited = apply("a.yaml", TEXT, Edit(*edit))

    assert Document(edited).get(*path) == wanted
    assert [comment for comment in COMMENTS if comment not in edited] == []


def test_lines_are_written_as_a_block():
    edited = apply("a.yaml", TEXT, Edit("prose", ("goals", 1, "say", "en"), ["One\n\n  two", "en"]))

    assert "  - say: |  # the what-if\n      One\n\n        two\n    pending: web\n" in edited


@pytest.mark.parametrize("name", ["room-1", " "])
def test_a_name_that_would_lose_a_node_is_refused(name):
    with pytest.raises(StudioError):
        apply("a.yaml", TEXT, Edit("name", ("nodes", (1,)), name))


def test_other_languages_are_dropped_but_not_from_variants():
    text = "title: {en: A, zh: 甲}\nvariants:\n  who: [{en: Li, zh: 李}]\n"

    assert in_languages(text, ("zh",)) == "title: {zh: 甲}\nvariants:\n  who: [{en: Li, zh: 李}]\n"


@given(st.data(), st.text() | st.text("ab #:-|'\"\n{", max_size=12).map(lambda text: f"{text}\n"))
def test_any_text_can_be_put_anywhere_in_a_built_in_exercise(data, typed):
    exercises = installed().exercises
    document = Document(exercises[data.draw(st.sampled_from(sorted(exercises)))].text)
    path = data.draw(st.sampled_from([path for path, _value in document.walk() if path]))

    assert document.set(path, storable(typed)).get(*path) == storable(typed)
    assert document.remove(path).data != document.data
