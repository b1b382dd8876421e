"""The three lines that the Practice page shows are the whole model."""

from random import Random

import pytest

from kschool.course.catalog import installed
from kschool.course.generator import SKILLS
from kschool.learn.teaching import STORIES, story_link
from kschool.practice.choosing import next_recipe, proposed_mix
from kschool.practice.mastery import GradedAnswer, Mastery

MISSED = "value-must-match"


def given(skill="taints", score=1, idea="effect-must-match", type="predict", hints=0, name=""):
    return GradedAnswer(None, name, skill, type, idea, hints, score)


def after(*answers):
    mastery = Mastery()
    for answer in answers:
        mastery.add_generated(answer)
    return mastery


CASES = {
    "one right answer is still level 1": ([given()], 1, 1),
    "two raise the level": ([given()] * 2, 2, 2),
    "four raise it again": ([given()] * 4, 4, 3),
    "six is the most": ([given()] * 9 + [given(score=0)], 5, 3),
    "a partly right answer is wrong": ([given(), given(), given(score=0.5)], 1, 1),
    "there is no debt": ([given(score=0)] * 3 + [given()], 1, 1),
    "a hint earns nothing": ([given(), given(hints=1)], 1, 1),
}


@pytest.mark.parametrize(("answers", "points", "level"), CASES.values(), ids=list(CASES))
def test_points_and_levels(answers, points, level):
    mastery = after(*answers)

    assert (mastery.of("taints").points, next_recipe(mastery, ["taints"], Random(0)).level) == (points, level)


def test_a_lesson_earns_two_points_however_often_it_is_passed():
    mastery, lesson = Mastery(), installed().lessons[SKILLS["taints"].lesson]
    for exercise in lesson.exercises[1:] * 2:
        mastery.add_exercise(given(name=exercise.uid), lesson)
    assert mastery.of("taints").points == 1
    mastery.add_exercise(given(name=lesson.exercises[0].uid), lesson)
    assert mastery.of("taints").points == 2


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_idea_comes_back_in_a_new_form_after_two_other_answers(seed):
    miss, other = given(score=0, idea=MISSED), given("labels", idea="exact-match")

    assert next_recipe(after(miss, other), [], Random(seed)).idea != MISSED
    again = next_recipe(after(miss, other, other), [], Random(seed))
    assert again.idea == MISSED
    assert again.type != "predict"
    assert next_recipe(after(miss, other, other), ["labels"], Random(seed)).skill == "labels"
    assert next_recipe(after(miss, given(idea=MISSED), other, other), [], Random(seed)).idea != MISSED


def test_the_mix_has_the_least_firm_of_what_is_begun_and_then_follows_the_course():
    assert proposed_mix(Mastery()) == ["labels", "node-affinity", "preferences"]
    mastery = after(*[given("labels")] * 6, given("spread"), given("taints", score=0))
    assert proposed_mix(mastery) == ["taints", "spread", "node-affinity"]
    assert proposed_mix(after(*(given(skill) for skill in list(SKILLS) * 6))) == list(SKILLS)


def test_every_idea_leads_to_a_story_with_a_figure():
    places = {}
    for skill in SKILLS.values():
        for idea in skill.ideas:
            places[idea.id] = story_link(skill.id, idea.id).url.split("/")[-2]
            assert places[idea.id] in installed().lessons[skill.lesson].figures
    assert STORIES.items() <= places.items()
