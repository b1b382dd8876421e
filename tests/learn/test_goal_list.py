"""A remembered verdict is the one that judging the answer afresh would give."""

from dataclasses import replace

import pytest

from kschool.course.catalog import installed
from kschool.course.questions.write_yaml import WriteYaml
from kschool.learn.goal_list import verdicts_on


@pytest.mark.parametrize("lesson", ["02-labels", "15-large-school"])
def test_live_goals_follow_the_meaning_of_an_answer(lesson):
    questions = [exercise.question(7) for exercise in installed().lessons[lesson].exercises]
    written = [question for question in questions if isinstance(question, WriteYaml)]
    assert written

    for question in written:
        commented = {name: f"# Mine\n\n{text}" for name, text in question.solution.files.items()}
        mistakes = [mistake.answer for mistake in question.mistakes]
        for answer in (question.starter, question.solution, *mistakes, replace(question.solution, files=commented)):
            afresh = question.grade(answer, explore=False)
            assert verdicts_on(question, answer).met == tuple(bool(goal.met) for goal in afresh.goals)
