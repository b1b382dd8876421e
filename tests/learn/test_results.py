"""What a page says of a result is true of the answer beside it."""

import re

from tests.learn.extras import LESSON, QUIZ
from tests.learn.test_activities import MUST, RIGHT, SUMMARY

STALE = 'class="is-stale"'


def test_a_result_is_marked_as_earlier_once_the_pick_has_changed(visitor):
    url = f"{LESSON}tick/"
    wrong, other = (visitor.option(url, name) for name in ("ImageLocality", "NodeName"))
    visitor.check(url, wrong)
    assert STALE not in visitor.read(url)

    visitor.do(url, "save", picked=other)

    assert STALE in visitor.read(url)


def test_a_result_is_marked_as_earlier_once_the_file_has_changed(visitor):
    visitor.fill(MUST, "nodeSelector: {teacher: nobody}")
    visitor.check(MUST)
    assert STALE not in visitor.read(MUST)

    visitor.fill(MUST, RIGHT)

    assert STALE in visitor.read(MUST)


def test_a_review_marks_the_right_options_and_the_wrong_pick(visitor):
    url = next(url for number in "12345" if "<h1>Own</h1>" in visitor.read(url := f"{QUIZ}{number}/"))
    visitor.do(url, "save", picked=[visitor.option(url, name) for name in ("ImageLocality", "NodeName")])
    assert "option-mark" not in visitor.read(url)

    visitor.client.post(SUMMARY)

    marks = dict(re.findall(r'(\w+)</span>\s*<b class="option-mark is-(\w+)', visitor.read(url)))
    assert marks == {"NodePorts": "right", "NodeName": "right", "ImageLocality": "wrong"}
