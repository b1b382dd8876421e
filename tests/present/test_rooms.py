"""A presenter asks, phones vote, and nothing is told early, lost or counted twice."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from kschool.classes import next_term
from kschool.course import generator
from kschool.course.catalog import installed
from kschool.course.screens import ExerciseScreen
from kschool.present import rooms
from kschool.present.models import Participation, Poll, Room, Vote
from kschool.present.questions import ASKABLE
from kschool.present.views import phones
from kschool.site.jobs import run_pending
from kschool.site.models import Job
from tests.classes.school import School

pytestmark = pytest.mark.django_db
BOARD = {"place": "three-nodes"}


def stage_of(page):
    return re.search(r'data-stage="(.*?)"', page)[1]


class Presenter:
    def __init__(self, client=None):
        self.client = client or Client()

    def ask(self, **fields):
        return self.client.post("/room/ask/", fields, follow=True).text

    def press(self, action, stage=None):
        fields = {"do": action, "stage": stage or stage_of(self.client.get("/room/").text)}
        return self.client.post("/room/control/", fields, follow=True).text


class Phone:
    def __init__(self, client=None):
        self.client, self.url = client or Client(), Room.objects.get().get_absolute_url()
        self.look()

    def look(self):
        page = self.client.get(self.url).text
        self.stage = stage_of(page)
        return page

    def vote(self, *picked):
        return self.client.post(f"{self.url}cast/", {"stage": self.stage, "picked": picked}).status_code


def counts():
    tally = rooms.tally(Poll.objects.get())
    return {answer: [each.votes for each in rounds] for answer, rounds in tally.items()}


@pytest.fixture
def presenter():
    presenter = Presenter()
    presenter.ask(**BOARD)
    return presenter


def test_a_browser_has_one_vote_in_each_round(presenter):
    first, second = Phone(), Phone()
    assert [first.vote("node1"), first.vote("node2"), first.vote("node2"), second.vote("(pending)")] == [200] * 4
    presenter.press("close")
    presenter.press("again")
    first.look()
    first.vote("node3")
    presenter.press("close")

    assert counts() == {"node1": [0, 0], "node2": [1, 0], "node3": [0, 1], "(pending)": [1, 0]}


@pytest.mark.parametrize("presses", [["close"], ["close", "again"], ["close", "reveal"], ["clear"]])
def test_a_vote_for_a_stage_that_has_passed_is_refused(presenter, presses):
    phone = Phone()
    for action in presses:
        presenter.press(action)

    assert (phone.vote("node1"), Vote.objects.count()) == (409, 0)


@pytest.mark.parametrize("picked", [["node9"], ["node1", "node2"]])
def test_only_one_offered_answer_counts(presenter, picked):
    assert (Phone().vote(*picked), Vote.objects.count()) == (409, 0)


def test_a_second_press_does_nothing(presenter):
    opened = Poll.objects.get().stage
    presenter.press("close")
    presenter.press("again")
    presenter.press("close", opened)

    assert Poll.objects.values_list("round", "state").get() == (2, "open")


def test_nobody_else_controls_the_room(presenter):
    stage = Poll.objects.get().stage
    stranger = Presenter(Phone().client)
    stranger.press("reveal", stage)
    stranger.press("end", stage)

    assert Poll.objects.get().stage == stage
    assert stranger.client.get("/room/count/").json() == {"stage": "waiting"}


def test_a_phone_learns_nothing_before_the_reveal(presenter):
    phone, other = Phone(), Phone()
    phone.vote("node1")

    def seen():
        return re.sub(r"\w{64}", "", phone.look())

    alone = seen()
    other.vote("node2")
    assert seen() == alone
    assert "data-votes" in presenter.press("close")
    assert [word for word in ("data-votes", "is-chosen", "door-verdict", "default/web") if word in seen()] == []
    presenter.press("reveal")
    assert "is-chosen" in seen()


def test_following_a_room_takes_one_query(presenter, django_assert_num_queries):
    phone = Phone()
    with django_assert_num_queries(1):
        assert phone.client.get(f"{phone.url}stage/").json() == {"stage": phone.stage}


def test_a_code_is_taken_as_people_type_it_and_guessing_is_limited(presenter, client, monkeypatch):
    room = Room.objects.get()
    monkeypatch.setattr(phones, "WRONG_CODES", phones.RateLimit("codes", 2, timedelta(minutes=1)))
    for _phone in range(3):
        assert (
            client.post("/vote/", {"code": f" {room.code[:3].lower()} {room.code[3:]}"}).url == room.get_absolute_url()
        )
    for _guess in range(2):
        assert "No room has that code" in client.post("/vote/", {"code": "000000"}).text

    assert "Too many tries" in client.post("/vote/", {"code": room.code}).text
    assert client.get(room.get_absolute_url()).status_code == 200


def test_a_room_expires_and_is_deleted(presenter):
    phone = Phone()
    phone.vote("node1")

    def rooms_after_the_job():
        Job.objects.filter(name="delete_room").update(due=timezone.now())
        run_pending()
        return Room.objects.count()

    assert rooms_after_the_job() == 1
    Room.objects.update(expires=timezone.now())

    assert (phone.vote("node2"), stage_of(phone.look())) == (404, "ended")
    assert (rooms_after_the_job(), Vote.objects.count()) == (0, 0)


def test_a_question_of_an_open_quiz_is_withheld_from_its_instructor_too():
    school = School()
    quiz = installed().quizzes["quiz-1"]
    exercise = next(each for pool in quiz.pooled(installed().exercises) for each in pool if each.type in ASKABLE)
    presenter = Presenter(school.instructor.client)
    presenter.ask(exercise=exercise.id)
    school.assign("quiz-1")

    assert "a class can still take" in presenter.press("reveal")
    assert Poll.objects.get().state == "open"
    presenter.press("clear")
    assert "a class can still take" in presenter.ask(exercise=exercise.id)
    assert not Poll.objects.exists()


def test_a_class_records_who_took_part_once_for_each_question():
    school = School()
    student = Client()
    user = type(school.instructor.user).objects.create(username="hong")
    school.klass.seats.create(student_id="42", name="Xiao Hong", user=user)
    student.force_login(user)
    presenter = Presenter(school.instructor.client)
    presenter.client.post("/room/control/", {"do": "open", "class": school.klass.pk})
    presenter.ask(**BOARD)
    for phone in (Phone(student), Phone(student), Phone()):
        phone.vote("node1")
    presenter.press("end")

    assert Participation.objects.count() == 1
    assert re.search(r"Xiao Hong.*<b>1</b>", presenter.client.get(f"{school.url}participation/").text)
    heading, row = presenter.client.get(f"{school.url}participation.csv").text.splitlines()
    assert (heading.split(",")[2], row) == ("All days (1)", "42,Xiao Hong,1,1")


def test_signing_in_after_voting_is_recorded_but_not_watching_or_in_an_archived_class():
    school = School()
    late, watcher = school.student("late"), school.student("watcher")
    presenter = Presenter(school.instructor.client)
    presenter.client.post("/room/control/", {"do": "open", "class": school.klass.pk})
    presenter.ask(**BOARD)
    phone, watching = Phone(), Phone(watcher.client)
    phone.vote("node1")

    phone.client.force_login(late.user)
    assert "Your class records" in phone.look()
    assert [each.seat for each in Participation.objects.all()] == [late.seat]

    next_term.archive(school.klass)
    watching.vote("node1")
    assert (Participation.objects.count(), "Your class records" in watching.look()) == (1, False)
    assert "Cloud" not in presenter.press("clear")


def test_the_home_pages_figure_can_be_asked():
    assert 'value="close"' in Presenter().ask(home="")


def test_no_question_that_a_room_can_be_asked_mentions_the_check_button():
    units = (*installed().lessons.values(), *installed().quizzes.values())
    askable = [each for unit in units for each in unit.exercises if each.type in ASKABLE]

    assert [each.id for each in askable if "**Check**" in each.text] == []


def test_a_stranger_cannot_record_for_a_class():
    Client().post("/room/control/", {"do": "open", "class": School().klass.pk})

    assert Room.objects.get().klass is None


def test_the_live_page_can_leave_out_every_name():
    school = School()
    school.klass.seats.create(student_id="20270042", name="Xiao Hong")
    school.assign("04-must")
    named, nameless = (school.instructor.client.get(f"{school.url}live/{query}").text for query in ("", "?nameless"))

    assert "Xiao Hong" in named
    assert "Xiao Hong" not in nameless
    assert "Not begun (1)" in nameless


@pytest.mark.parametrize("type", ["predict", "decider"])
def test_a_generated_question_can_be_asked(type):
    presenter = Presenter()
    presenter.ask(skill=next(iter(generator.SKILLS)), level=1, type=type)
    presenter.press("close")

    assert "is-right" in presenter.press("reveal")


def test_a_room_is_asked_a_generated_question_that_suits_a_slide(monkeypatch):
    def size(seed):
        exercise = generator.generate(seed, "labels", 3, "predict", idea).exercise
        view = exercise.question(exercise.variant(0)).view
        return view.cluster.count("kind: Node\n"), sum(text.count("\n") for text in view.files.values())

    idea = generator.SKILLS["labels"].ideas[0].id
    generate = generator.generate
    sizes = {seed: size(seed) for seed in range(20)}
    large = next(seed for seed, (nodes, _lines) in sizes.items() if nodes == 6)
    small = next(seed for seed, (nodes, lines) in sizes.items() if nodes == 5 and lines <= 28)
    seeds = iter([large, small])
    monkeypatch.setattr(generator, "generate", lambda *_: generate(next(seeds), "labels", 3, "predict", idea))

    assert Presenter().ask(skill="labels", level=3, type="predict").count("data-room=") == 5


def test_each_question_and_figure_of_a_lesson_can_be_asked():
    presenter, lesson = Presenter(), installed().lessons["04-must"]
    for screen in lesson.screens:
        if screen.exercise.type in ASKABLE if isinstance(screen, ExerciseScreen) else screen.figure:
            assert 'value="close"' in presenter.ask(unit=lesson.id, screen=screen.id), screen.id
            presenter.press("close")
            assert "is-right" in presenter.press("reveal"), screen.id
            presenter.press("clear")


def test_a_board_of_a_thousand_nodes_is_refused():
    assert "too large to ask" in Presenter().ask(place="thousand-nodes")
