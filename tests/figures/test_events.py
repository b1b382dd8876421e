"""The check refuses a question whose board would stand still, or could contradict its answer."""

import pytest

from kschool.course.checks import check_exercise
from tests.course.examples import exercise

OPENING = {"after": "kubectl uncordon a", "runs": "ann"}
LOOKING = {"after": "kubectl get pods", "pending": "ann"}
CASES = {
    "one event needs no name": ({"proof": [OPENING]}, None),
    "a question about the scene as it stands needs no event": ({"proof": [{"pending": "ann"}]}, None),
    "nothing vouches for the board": ({"steps": ["kubectl uncordon a"]}, "Add a `proof`"),
    "the board contradicts the proof": ({"steps": ["kubectl uncordon a"], "proof": [{"pending": "ann"}]}, "not hold"),
    "the steps only look": ({"steps": ["kubectl get pods"], "proof": [{"pending": "ann"}]}, "never happens"),
    "the first what-if only looks": ({"proof": [LOOKING]}, "never happens"),
    "one of two events has no name": ({"proof": [{"say": "Open", **OPENING}, LOOKING]}, "Name this one"),
}


@pytest.mark.parametrize(("fields", "message"), CASES.values(), ids=list(CASES))
def test_a_questions_event(fields, message):
    scene = {"nodes": {"a": {"cordoned": True}}, "pods": {"ann": {}}}
    question = exercise("choice", options=[{"right": "A"}, {"wrong": "B", "why": "No"}], **scene, **fields)
    faults = [fault.message for fault in check_exercise(question, ("en",), variants=1)]
    assert [message in fault for fault in faults] == ([True] if message else [])
