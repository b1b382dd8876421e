"""The grader agrees with labels that were given without sight of the goals' conditions."""

from pathlib import Path

import pytest
import yaml

from kschool.course.catalog import installed
from kschool.course.results import Answer
from kschool.engine.steps import Command

LABELLED = yaml.safe_load(Path(__file__).with_name("labelled_answers.yaml").read_text(encoding="utf-8"))


def patched(original, patch):
    if not isinstance(patch, dict):
        return patch
    if isinstance(original, list):
        return [patched(original[0], patch), *original[1:]]
    original = original or {}
    changed = {key: patched(original.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in (original | changed).items() if value is not None}


def grade(exercise, given):
    question = installed().exercises[exercise].question(0)
    starters = question.view.files
    files = {
        name: yaml.safe_dump(patched(yaml.safe_load(starters[name]), patch), sort_keys=False)
        for name, patch in given.get("files", {}).items()
    }
    return question.grade(Answer(files, tuple(Command(line, starters) for line in given.get("commands", ()))))


@pytest.mark.parametrize("exercise", LABELLED)
def test_only_the_right_answers_earn_full_marks(exercise):
    for given in LABELLED[exercise]:
        result = grade(exercise, given)
        assert result.costs_attempt, (given, result.problems)
        assert result.passed == (given["is"] == "right"), (given, result.chief_fault)
