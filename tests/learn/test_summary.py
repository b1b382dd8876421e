"""A quiz's summary says what handing in would grade, and hands in only the try that it shows."""

import re

import pytest

from kschool.learn.activity import points_text
from kschool.learn.models import Submission, Task
from tests.learn.extras import QUIZ, Visitor

pytestmark = pytest.mark.usefixtures("db", "extras")
SUMMARY, RIGHT, BROKEN = f"{QUIZ}summary/", "nodeSelector: {teacher: wang}", "nodeSelector: {teach"


def address(visitor, title):
    return re.search(rf'<a href="([^"]*)">{title}</a>', visitor.read(SUMMARY))[1]


def badge(visitor, title):
    row = re.search(rf">{title}</a>.*?</li>", visitor.read(SUMMARY), re.DOTALL)[0]
    return re.findall(r">([^<>]+)</span>", row)[-1]


@pytest.mark.parametrize(
    ("edits", "said", "is_graded"),
    [
        ([BROKEN], "Cannot be read", False),
        ([RIGHT, BROKEN], "Last edit cannot be read", True),
        ([BROKEN, RIGHT], "Answered", True),
    ],
)
def test_yaml_is_answered_only_if_some_of_it_parsed(edits, said, is_graded):
    visitor = Visitor()
    for text in edits:
        visitor.fill(address(visitor, "Must"), text)
    assert badge(visitor, "Must") == said
    assert f"{5 - is_graded} questions have no answer yet" in visitor.read(SUMMARY)
    visitor.client.post(SUMMARY)
    assert Submission.objects.exists() == is_graded


@pytest.mark.parametrize("title", ["Must", "Close"])
def test_looking_around_is_no_answer(title):
    visitor = Visitor()
    visitor.bench(address(visitor, title)).run("kubectl get nodes")
    assert badge(visitor, title) == "No answer"
    visitor.client.post(SUMMARY)
    assert not Submission.objects.exists()


def test_a_command_that_changes_the_cluster_is_an_answer():
    visitor = Visitor()
    visitor.bench(address(visitor, "Close")).run("kubectl cordon room-2")
    assert badge(visitor, "Close") == "Answered"


def test_an_old_tab_does_not_hand_in_the_next_try():
    visitor = Visitor()
    old_tab = {"scope": re.search(r'name="scope" value="([^"]*)"', visitor.read(SUMMARY))[1]}
    visitor.client.post(SUMMARY, old_tab)
    visitor.client.post(f"{QUIZ}again/")
    assert "nothing was handed in" in visitor.client.post(SUMMARY, old_tab, follow=True).text
    assert set(Task.objects.values_list("practice_attempt", "handed_in")) == {(1, True), (2, False)}


def test_half_a_hundredth_is_rounded_up():
    assert list(map(points_text, (5.125, 2.675, 0.1249, 3, 0))) == ["5.13", "2.68", "0.12", "3", "0"]
