import html
import json
import re
from dataclasses import replace

import pytest

from kschool.course.checks import check_exercise
from kschool.course.checks.near_misses import review
from kschool.course.exercise import Exercise
from kschool.course.results import Answer
from kschool.engine.cluster.rules import REQUIRED
from kschool.engine.limits import budget
from kschool.engine.steps import Edit
from kschool.studio.document import Document
from kschool.studio.drafts import blank
from kschool.studio.edits import StudioError
from kschool.studio.from_playground import exercise_from
from kschool.workbench import presets
from tests.course.examples import deployment, text


def verdict(author, name="question.yaml"):
    return author.post(f"files/{name}/check/").json()["html"]


def button(author, how):
    found = re.search(rf"data-route='(.*?)' data-how=\"{how}\" data-value=\"(.*?)\"", verdict(author))
    return how, json.loads(found[1]), json.loads(html.unescape(found[2]))


@pytest.fixture
def weakened(author):
    author.start("yaml")
    author.save(("remove", ["nodes", "room-3"]), ("remove", ["goals", 1, "also"]))
    return author


@pytest.mark.parametrize("kind", ["yaml", "kubectl"])
def test_a_new_exercise_has_no_near_miss(kind):
    found = review(Exercise("", blank(f"{kind}.yaml")))

    assert found.tried
    assert not found.suggestions


@pytest.mark.parametrize(("how", "path"), [("what-if", ("goals", 2, "cases")), ("accept", ("also_right",))])
def test_one_press_mends_a_near_miss_and_a_second_changes_nothing(weakened, how, path):
    press = button(weakened, how)

    weakened.save(press, press)

    assert len(Document(weakened.text()).get(*path)) == 1
    assert "No near miss was found." in verdict(weakened)


def test_a_near_miss_does_not_hold_back_publishing(weakened):
    weakened.post("publish/")

    assert weakened.draft.latest.number == 1


def test_a_question_in_no_pool_and_an_empty_pool_are_problems(author):
    author.start("choice", "order")
    author.save(("untick", ["pools", 0, "from"], "question"), ("append", ["pools"], {"from": []}), name="quiz.yaml")

    assert "in no pool" in author.problems()[0]["message"]
    assert [problem["message"][:20] for problem in author.problems("quiz.yaml")] == [
        "This pool has no que",
        "`question` is in no ",
    ]


APART = {REQUIRED: [{"labelSelector": {"matchLabels": {"app": "db"}}, "topologyKey": "kubernetes.io/hostname"}]}
HDD = {"disk": "hdd"}


def derived(manifest):
    timeline = presets.timeline_of("three-nodes")
    timeline = replace(timeline, steps=(Edit(text(manifest), timeline.files[0].name),))
    exercise = Exercise("", exercise_from(timeline, "yaml"))
    assert check_exercise(exercise) == []
    assert not review(exercise).suggestions
    return exercise.question()


def test_a_derived_goal_says_that_a_replica_waits():
    question = derived(deployment("db", 4, affinity={"podAntiAffinity": APART}))

    assert "Only 3 of the 4 pods of `db` can run." in [str(goal.say) for goal in question.goals]


def test_derived_goals_test_each_of_two_rules():
    rules = {"nodeSelector": HDD, "affinity": {"podAntiAffinity": APART}}
    question = derived(deployment("db", 2, **rules))

    for name, rule in rules.items():
        one_rule = Answer(dict.fromkeys(question.files, text(deployment("db", 2, **{name: rule}))))
        assert not question.grade(one_rule).passed


def untouched(place):
    with budget():
        return Exercise("", exercise_from(presets.timeline_of(place), "yaml"))


@pytest.mark.parametrize("place", [place for place in presets.PRESETS if place != "thousand-nodes"])
def test_an_untouched_playground_gives_a_sound_exercise(place):
    exercise = untouched(place)

    assert check_exercise(exercise) == []
    assert not review(exercise).suggestions


def test_a_thousand_nodes_give_a_sound_exercise_within_the_limit_of_work():
    exercise = untouched("thousand-nodes")

    assert check_exercise(exercise) == []
    assert Document(exercise.text).get("goals", 0, "on") == "disk=hdd"


def test_a_rule_that_makes_no_difference_is_refused():
    with pytest.raises(StudioError, match="no difference"):
        derived(deployment("db", 1, tolerations=[{"key": "absent", "operator": "Exists", "effect": "NoSchedule"}]))
