import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.course.catalog import Course, folders_in
from kschool.course.checks import check_course, check_figure
from kschool.course.export import figure_scenarios
from kschool.course.figures import Figure
from kschool.course.figures.marks import marked_lines
from kschool.course.highlighting import highlighted
from kschool.learn.figures import home_figure
from tests.figures.course import FOLDER

SWITCHES, PLAY = ((FOLDER / "91-figures" / f"{name}.figure.yaml").read_text() for name in ("switches", "play"))
TIED = "nodes:\n  dorm-1: {}\n  dorm-2: {}"


def test_sound_figures_pass():
    assert check_course(Course(folders_in(FOLDER)), near_misses=False).faults == []
    assert check_figure(home_figure(), ("en", "zh")) == []


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "message"),
    [
        (SWITCHES, "{cpu: 5000m}", "{cpu: 3000+}", 22, "This does not hold"),
        (SWITCHES, "{cpu: 5000m}", "{cpu: 7m}", 20, "`7m` is not known here"),
        (SWITCHES, "{cpu: 5000m}", "{cpus: 5000m}", 20, "Did you mean `cpu`?"),
        (SWITCHES, "{runs: xiao-hua}", "{runs: xiao-hua}\n  - say: Never.", 28, "No position"),
        (SWITCHES, "if tolerant", "if tolerent", 15, "Did you mean `tolerant`?"),
        (SWITCHES, "if snoring", "if effect", 11, "is not a switch"),
        (SWITCHES, "$effect", "$efect", 11, "Unknown variable"),
        (SWITCHES, "by: 2000", "by: 50", 3, "300 positions"),
        (SWITCHES, "1000-5000", "many", 7, "Write a range"),
        (SWITCHES, "PreferNoSchedule]", "Never]", 1, "The cluster refuses this"),
        (PLAY, "    refused: true\n", "", 1, "(With step=4.)"),
        (PLAY, "floor=3", "floor=3 --overwrite", 28, "refuses nothing"),
        (PLAY, "domains: floor", "domains: flor", 1, "No node has the label"),
        (PLAY, "stage: Filter", "stage: Sieve", 1, "extension point"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_on_its_line(text, old, new, line, message):
    fault = check_figure(Figure(text.replace(old, new)), ("en",))[0]
    assert message in fault.message
    assert fault.line == line


def test_a_caption_may_not_depend_on_a_tie():
    text = PLAY.partition("nodes:")[0] + TIED + "\npod: ann\ncontrols: {n: [1, 2]}\nproof: {runs: ann, on: dorm-1}"
    assert "depends on a tie" in check_figure(Figure(text), ("en",))[0].message


def test_a_caption_needs_each_language():
    assert "translation is missing" in check_figure(Figure(SWITCHES), ("en", "zh"))[0].message


def test_a_mark_governs_what_is_nested_under_its_line():
    lines = marked_lines("a:  # if x\n- b: 1\n  c: 2\nd:\n- e: 1  # if y\n  f: 2\n- g")
    assert [[mark.control for mark in line.under] for line in lines] == [["x"], ["x"], ["x"], [], ["y"], ["y"], []]


def test_each_position_is_exported_and_a_play_only_whole():
    assert len({each.name for each in figure_scenarios(Figure(SWITCHES), "a") if each.scenario}) == 24
    (play,) = figure_scenarios(Figure(PLAY), "a")
    assert play.scenario["steps"][-1] == {"kubectl": "label node room-1 floor=3"}


def test_keys_and_comments_are_marked():
    found = highlighted('- a: {b: "c: #d"}  # e: f')
    assert found.count('class="key"') == 2
    assert found.endswith('<span class="comment"># e: f</span>')


@given(st.text("ab:-{}, #\"'<>&\n$"))
def test_highlighting_keeps_the_text_as_text(text):
    plain = str(highlighted(text))
    for tag in ('<span class="key">', '<span class="comment">', "</span>"):
        plain = plain.replace(tag, "")
    assert plain == html.escape(text)
