import html
import json
import re

import pytest

from kschool.course.catalog import installed
from kschool.course.checks import check_exercise
from kschool.course.checks.cheats import CHEATS
from kschool.course.exercise import Exercise
from kschool.course.goals import CONDITIONS
from kschool.course.goals.terms import Count, Group
from kschool.course.questions import TYPES
from kschool.course.reading import Fields, parse
from kschool.course.variants import Variant
from kschool.studio import publishing
from kschool.studio.document import Document
from kschool.studio.drafts import KINDS, blank
from kschool.studio.edits import Edit, apply, in_languages
from kschool.studio.form import render_form
from kschool.studio.schema import FieldSpec, field_specs


def form_of(text):
    return render_form("a.yaml", text, ("en", "zh"), "/board/", {})


def routes_in(form):
    return [json.loads(html.unescape(route)) for route in re.findall('data-route="(.*?)"', form)]


@pytest.mark.parametrize("kind", TYPES)
@pytest.mark.parametrize("languages", [("en",), ("zh",), ("en", "zh")])
def test_each_blank_passes_the_check(kind, languages):
    assert kind in KINDS
    assert check_exercise(Exercise("", in_languages(blank(f"{kind}.yaml"), languages)), languages) == []


@pytest.mark.parametrize("kind", TYPES)
def test_the_form_offers_every_field_that_the_type_reads(kind):
    text = blank(f"{kind}.yaml")
    fields = Fields(parse(text, ""))
    TYPES[kind](fields, Variant())

    assert {route[0] for route in routes_in(form_of(text))} - {"type"} == fields.asked | {"variants"}


@pytest.mark.parametrize("kind", ["yaml", "kubectl", "predict", "order"])
def test_every_button_adds_something_that_the_form_can_show(kind):
    text = blank(f"{kind}.yaml")
    buttons = re.findall(r'<button[^>]*data-route="([^"]*)" data-how="([^"]*)" data-value="([^"]*)"', form_of(text))
    for route, how, value in buttons:
        route = tuple(tuple(part) if isinstance(part, list) else part for part in json.loads(html.unescape(route)))
        text = apply("a.yaml", text, Edit(how, route, json.loads(html.unescape(value))))

    assert len(buttons) > 20
    assert "Edit it in the YAML" not in form_of(text)


def test_a_new_goal_is_about_the_pod_as_it_is_named_now():
    drawn = html.unescape(form_of(blank("yaml.yaml")))
    goal = json.loads(re.search(r'data-route="\["goals"\]" data-how="append" data-value="(.*?})"', drawn)[1])

    text = apply("a.yaml", blank("yaml.yaml").replace("zhang-san", "train"), Edit("append", ("goals",), goal))

    assert Document(text).get("goals", 2, "runs") == "train"


def test_a_new_kind_of_goal_gets_a_form_from_its_reader(monkeypatch):
    class Naps:
        def __init__(self, fields):
            self.pods, self.times = Group.read(fields["naps"]), fields.optional("times", Count.read, None)
            self.where = fields["where"].one_of(("desk", "bed"))

    monkeypatch.setitem(CONDITIONS, "naps", Naps)

    text = apply("a.yaml", blank("yaml.yaml"), Edit("condition", ("goals", 0), "naps"))

    assert field_specs("naps") == {
        "naps": FieldSpec(many=True),
        "times": FieldSpec(is_count=True),
        "where": FieldSpec(choices=("desk", "bed")),
    }
    assert ["goals", 0, "where"] in routes_in(form_of(text))
    assert '<option value="bed">' in form_of(text)


@pytest.mark.parametrize("kind", CONDITIONS)
def test_a_goal_can_change_into_every_kind(kind):
    text = apply("a.yaml", blank("yaml.yaml"), Edit("condition", ("goals", 0), kind))

    shown = {route[2] for route in routes_in(form_of(text)) if route[:2] == ["goals", 0] and route[2:]}
    assert shown >= field_specs(kind).keys() | Document(text).get("goals", 0).keys()


def test_every_cheat_is_explained():
    assert tuple(publishing.CHEATS) == CHEATS


def test_built_in_exercises_have_a_form_without_repeated_ids():
    for exercise in installed().lessons["09-snoring"].exercises:
        ids = re.findall(' id="(.*?)"', form_of(exercise.text))
        assert len(ids) == len(set(ids)) > 20


@pytest.mark.parametrize("wrong", ["text", ["a", ["b"]], {"a": {"b": []}}, [{"count": {}}], ""])
@pytest.mark.parametrize("kind", ["yaml", "decider", "choice"])
def test_a_file_of_any_shape_has_a_form(kind, wrong):
    document = Document(blank(f"{kind}.yaml"))
    for field in document.data.keys() - {"type"}:
        document = document.set((field,), wrong)

    assert "Story" in form_of(document.text)
