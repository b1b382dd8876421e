import re

import pytest
from django.test import Client

from kschool.accounts.models import Learner, User
from kschool.learn.models import Submission, Task
from kschool.workbench.models import Share, Work
from tests.accounts.people import account, sign_in, sign_out, sign_up, signed_in, who
from tests.learn.extras import LESSON, QUIZ, Visitor, extras  # noqa: F401
from tests.workbench.pages import Page

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("extras")]

MUST, GUESS = f"{LESSON}must/", f"{LESSON}guess/"
RIGHT, WRONG = "nodeSelector: {teacher: wang}", "nodeSelector: {teacher: li}"


@pytest.fixture
def lab():
    return Visitor()


@pytest.fixture
def home():
    visitor = Visitor()
    visitor.client = signed_in(account())
    return visitor


def scribble(visitor, note):
    page = visitor.bench("/playground/")
    page.edit(f"{page.texts['pod.yaml']}# {note}\n")


def scribbled(visitor, url="/playground/"):
    return visitor.bench(url).texts["pod.yaml"]


def set_aside(visitor):
    links = re.findall(r'href="(/playground/aside-[^"]+)"', visitor.read("/playground/"))
    return [scribbled(visitor, link) for link in links]


def test_nobody_is_asked_where_there_is_no_work(lab):
    assert 'name="work"' not in lab.read("/account/sign-up/") + lab.read("/account/sign-in/")


@pytest.mark.parametrize("enter", [sign_up, sign_in])
def test_the_question_has_no_default(lab, enter):
    if enter is sign_in:
        account()
    scribble(lab, "mine")

    assert "Choose one." in enter(lab.client).text
    assert who(lab.client) is None


def test_work_that_is_brought_follows_the_account_and_leaves_the_browser(lab):
    scribble(lab, "mine")
    lab.client.post("/playground/three-nodes/shares/")

    sign_up(lab.client, work="bring")
    sign_out(lab.client)

    assert "# mine" in Page(client=signed_in(User.objects.get())).texts["pod.yaml"]
    assert "# mine" not in scribbled(lab)
    assert Share.objects.get().learner == Learner.objects.get()


def test_work_that_is_left_waits_for_whoever_did_it(lab):
    scribble(lab, "a classmate's")

    for username in ("lisi", "zhangsan"):
        sign_up(lab.client, username, work="leave")
        assert "classmate" not in scribbled(lab)
        del lab.client.cookies["kschool_session"]  # The browser is closed.

    assert "classmate" in scribbled(lab)


def test_work_that_was_left_can_be_brought_later_but_only_from_that_browser(lab, home):
    scribble(lab, "mine")
    sign_in(lab.client, work="leave")
    stranger = Client()
    stranger.cookies["kschool_left"] = str(Learner.objects.get().id)
    assert "# mine" not in Page(client=stranger).texts["pod.yaml"]

    assert "Is it yours?" in lab.read("/account/")
    lab.client.post("/account/bring/")

    assert "# mine" in scribbled(home)
    assert "Is it yours?" not in lab.read("/account/")


@pytest.mark.parametrize("later", ["lab", "home"])
def test_of_two_playgrounds_the_later_stays_and_the_other_is_set_aside(lab, home, later):
    first, second = (home, lab) if later == "lab" else (lab, home)
    scribble(first, "earlier")
    scribble(second, "later")

    sign_in(lab.client, work="bring")

    assert "# later" in scribbled(home)
    assert ["# earlier" in text for text in set_aside(home)] == [True]


@pytest.mark.parametrize("better", ["lab", "home"])
def test_of_two_answers_the_better_stays_and_every_submission_is_kept(lab, home, better):
    first, second = (lab, home) if better == "lab" else (home, lab)
    for visitor, answer in ((first, WRONG), (first, RIGHT), (second, WRONG)):
        visitor.fill(MUST, answer)
        visitor.check(MUST)
    second.do(MUST, "hint", number=1)
    second.check(GUESS, "room-2")

    sign_in(lab.client, work="bring")

    must, guess = (
        Task.objects.get(name=f"90-extras/{name}", learner__user__username="lisi") for name in ("must", "guess")
    )
    assert [(each.number, each.grade.score == 1) for each in must.submitted] == [(1, False), (2, False), (3, True)]
    assert (must.hints, guess.passed) == (1, True)
    assert RIGHT in scribbled(home, MUST)
    assert [WRONG in text for text in set_aside(home)] == [True]


def test_tries_at_a_quiz_line_up_and_the_unfinished_one_carries_on(lab, home):
    def write(visitor, note):
        position = Task.objects.filter(name="90-extras/must").latest("id").position
        visitor.fill(f"{QUIZ}{position}/", f"{RIGHT}  # {note}")
        return f"{QUIZ}{position}/"

    for visitor in (home, lab):
        visitor.client.post(f"{QUIZ}summary/")
        visitor.client.post(f"{QUIZ}again/")
        question = write(visitor, "at home" if visitor is home else "in the lab")
        if visitor is home:
            unfinished = question
    lab.client.post(f"{QUIZ}summary/")
    before = [model.objects.count() for model in (Task, Submission, Work)]

    sign_in(lab.client, work="bring")

    assert [model.objects.count() for model in (Task, Submission, Work)] == before
    tries = set(Task.objects.values_list("scope", "handed_in"))
    assert tries == {(f"practice/quiz-extras/{number}", number < 4) for number in (1, 2, 3, 4)}
    assert "at home" in scribbled(home, unfinished)
