import re

import pytest
from django.utils import timezone

from kschool.classes.models import Assignment
from kschool.lti import client
from kschool.lti.models import Course, Delivery, Identity
from tests.classes.grades.course import Course as OwnLesson
from tests.classes.school import School, hours
from tests.lti.campus import Guest, register
from tests.lti.platform import slowly

BOTH = pytest.mark.parametrize("platform", [("moodle",), ("canvas",)], indirect=True)
CELL = (0, "ming")


@pytest.fixture
def ming(platform, teacher):
    guest = Guest(platform, "ming")
    guest.open(teacher.assign())
    return guest


def override(teacher, student, **fields):
    klass = teacher.klass
    url = f"{klass.get_absolute_url()}grades/{klass.assignments.last().pk}/{student.seat.pk}/override/"
    teacher.post(url, comment="Seen.", **fields)


def gradebook(teacher):
    return " ".join(teacher.read(f"{teacher.klass.get_absolute_url()}grades/").split())


def status(teacher):
    return teacher.read(f"{teacher.klass.get_absolute_url()}platform/")


def change(teacher, **fields):
    course = teacher.klass.platform_courses.get(context_id=teacher.course)
    return teacher.post(f"{teacher.klass.get_absolute_url()}platform/{course.pk}/", **fields)


@BOTH
def test_a_mark_goes_once_and_again_when_it_is_lowered_or_cleared(platform, teacher, ming, wait):
    platform.attempts_used_up = True
    wait()
    assert platform.grades == {}
    for fields, expected in (({"points": 4}, (4, 5)), ({"points": 1.5}, (1.5, 5)), ({"remove": ""}, None)):
        override(teacher, ming, **fields)
        wait()
        assert platform.grades == {CELL: expected}
    wait(hours=2)

    assert platform.calls("/scores") == 3
    assert platform.calls("/token") == 2  # One is for the roster.
    assert "1 sent, 0 waiting, 0 refused" in gradebook(teacher)


def test_a_second_attempt_under_way_does_not_erase_the_first(platform, teacher, ming, wait):
    quiz = teacher.klass.assignments.get()
    attempt = ming.start(quiz)
    ming.do(ming.question(attempt, "guess"), "save", picked="room-2")
    wait()
    assert platform.grades == {}
    ming.post(f"{attempt}summary/")
    wait(seconds=1)
    wait()
    ming.start(quiz, 2)
    wait()

    assert (platform.grades, platform.calls("/scores")) == ({CELL: (1, 5)}, 1)


def test_a_hidden_mark_goes_when_its_time_comes_and_is_taken_back_if_it_is_hidden_again(platform, teacher, wait):
    ming = Guest(platform, "ming")
    ming.open(teacher.assign("90-extras", due=f"{hours(0.05):%Y-%m-%dT%H:%M}"))
    override(teacher, ming, points=2)
    wait()
    assert platform.grades == {}

    wait(minutes=3)
    assert platform.grades[CELL][0] == 2
    Assignment.objects.update(due=hours(24))
    wait()
    assert platform.grades == {CELL: None}


def test_absence_goes_as_zero_once_the_class_counts_it(platform, teacher, ming, wait):
    Assignment.objects.update(due=hours(-1))
    wait()
    assert platform.grades == {}
    type(teacher.klass).objects.update(absence_is_zero=True)
    wait()
    assert platform.grades == {CELL: (0, 5)}


@pytest.mark.parametrize("failure", [lambda method, path: (503, {}), lambda method, path: (429, {}), slowly(0.3)])
def test_marks_wait_out_a_platform_that_is_down_or_slow(platform, teacher, ming, wait, monkeypatch, failure):
    wait()
    override(teacher, ming, points=4)
    with monkeypatch.context() as outage:
        outage.setattr(platform, "interfere", failure)
        outage.setattr(client, "TIMEOUT_SECONDS", 0.1)
        platform.requests.clear()
        for _pause in range(8):
            wait()
        assert "0 sent, 1 waiting, 0 refused. The platform" in gradebook(teacher)
        assert len(platform.requests) <= 4
    override(teacher, ming, points=3)
    client._tokens.clear()  # A restart forgets nothing else.
    wait(minutes=16)

    assert platform.grades == {CELL: (3, 5)}
    assert "The platform" not in gradebook(teacher)


@BOTH
def test_a_mark_whose_answer_was_lost_is_sent_again_and_can_still_be_cleared(platform, teacher, ming, wait):
    platform.loses_answers = True
    override(teacher, ming, points=4)
    wait()
    platform.loses_answers = False
    override(teacher, ming, remove="")
    wait(minutes=1)

    assert (platform.grades, Delivery.objects.get().state) == ({CELL: None}, "sent")


def test_two_scores_are_never_sent_in_one_second_and_a_conflict_is_tried_again(
    platform, teacher, ming, wait, monkeypatch
):
    # `wait` patches the stopped clock below, and would put that one back after the test.
    monkeypatch.setattr(timezone, "now", timezone.now)
    with monkeypatch.context() as still:
        now = timezone.now()
        still.setattr(timezone, "now", lambda: now)
        for points in (4, 3):
            override(teacher, ming, points=points)
            change(teacher)
            wait(seconds=0)
        assert platform.calls("/scores") == 1
        platform.stamps[CELL] += 30
    wait()
    assert "asked for a later try" in status(teacher)
    wait(minutes=2)

    assert platform.grades == {CELL: (3, 5)}


@pytest.mark.parametrize("platform", [("canvas",)], indirect=True)
@pytest.mark.parametrize("by_hand", [True, False])
def test_a_refusal_is_shown_with_its_cause_and_tried_again(platform, teacher, ming, wait, by_hand):
    platform.unpublished.add(0)
    override(teacher, ming, points=4)
    wait()
    wait()
    assert "0 sent, 0 waiting, 1 refused" in gradebook(teacher)
    assert ("HTTP 422" in status(teacher), "Unpublished" in status(teacher)) == (True, True)
    assert platform.calls("/scores") == 1

    platform.unpublished.clear()
    if by_hand:
        change(teacher)
    wait(minutes=1 if by_hand else 61)
    assert platform.grades == {CELL: (4, 5)}


def test_a_refusal_holds_up_nobody_else(platform, teacher, ming, wait):
    li = Guest(platform, "li")
    li.open()
    wait()
    platform.enrol("ming", "teacher")
    override(teacher, ming, points=4)
    override(teacher, li, points=2)
    wait()

    assert platform.grades == {(0, "li"): (2, 5)}
    assert "HTTP 400" in status(teacher)


def test_a_token_that_the_platform_no_longer_takes_is_replaced(platform, teacher, ming, wait):
    override(teacher, ming, points=4)
    wait()
    platform.key = "another"
    override(teacher, ming, points=2)
    wait()

    assert platform.grades == {CELL: (2, 5)}


def test_two_registrations_of_one_issuer_do_not_share_a_token(platform, teacher, wait):
    wait()
    platform.client_id = "client-2"
    register(platform)
    Guest(platform, "li", "teacher").make_class()
    wait()

    assert (platform.calls("/token"), platform.calls("/members")) == (2, 2)


def test_a_column_that_nobody_has_opened_is_found_and_never_made_twice(platform, teacher, wait):
    teacher.assign("90-extras")
    teacher.assign()
    ming = Guest(platform, "ming")
    ming.open()
    override(teacher, ming, points=4)
    wait()
    assert platform.grades == {(1, "ming"): (4, 5)}

    change(teacher, stop=Course.objects.get().columns.last().pk)
    override(teacher, ming, points=3)
    wait()
    assert platform.grades == {(1, "ming"): (4, 5)}
    for _click in range(2):
        change(teacher, add=teacher.klass.assignments.last().pk)
        wait()
    assert (platform.grades, len(platform.columns)) == ({(1, "ming"): (3, 5)}, 2)


def test_a_stopped_column_stays_stopped_when_its_activity_is_opened(platform, teacher, ming, wait):
    column = Course.objects.get().columns.get()
    change(teacher, stop=column.pk)
    ming.open(platform.activities[0])
    override(teacher, ming, points=4)
    wait()
    assert platform.grades == {}

    change(teacher, resume=column.pk)
    wait()
    assert platform.grades == {CELL: (4, 5)}


def test_an_instructor_adds_a_column_for_an_assignment_with_no_activity(platform, teacher, wait):
    school, ming = School(), Guest(platform, "ming")
    school.klass = teacher.klass
    quiz = school.assign()
    ming.open()
    override(teacher, ming, points=4)
    change(teacher, add=quiz.pk)
    wait()

    assert platform.grades == {CELL: (4, 5)}
    assert teacher.place(assignment=quiz.pk)["column"] is None


def test_each_of_two_courses_on_one_class_gets_its_own_students_marks(platform, teacher, ming, wait):
    evening = Guest(platform, "wang", "teacher", "c2")
    evening.open()
    evening.press(klass=teacher.klass.pk)
    li = Guest(platform, "li", course="c2")
    li.open(evening.place(assignment=teacher.klass.assignments.get().pk))
    override(teacher, ming, points=4)
    override(teacher, li, points=2)
    wait()

    assert (platform.grades, platform.calls("/scores")) == ({CELL: (4, 5), (1, "li"): (2, 5)}, 2)
    change(evening, unlink="")
    assert teacher.klass.seats.count() == 2


def test_the_marks_of_an_account_never_go_to_someone_who_only_has_its_student_id(platform, teacher, wait):
    holder = School().student()
    holder.seat = teacher.klass.seats.create(student_id="007", user=holder.user)
    Guest(platform, "eve", lis_person_sourcedid="007").open(teacher.assign())
    override(teacher, holder, points=4)
    wait()

    assert platform.grades == {}
    assert "joined without the platform" in status(teacher)


@pytest.mark.parametrize("way", ["column", "redirect"])
def test_no_mark_goes_to_another_host(platform, teacher, new_platform, wait, way):
    other, activity, ming = new_platform(), teacher.assign(), Guest(platform, "ming")
    if way == "column":
        activity["column"] = f"{other.url}/c1/columns/0"
    else:
        platform.interfere = lambda method, path: path.endswith("/scores") and (307, {}, {"Location": other.url})
    ming.open(activity)
    override(teacher, ming, points=4)
    wait()

    assert (other.requests, Delivery.objects.get().state) == ([], "refused")


def test_what_is_held_on_a_person_goes_with_their_account(teacher, ming, wait):
    override(teacher, ming, points=4)
    wait()

    assert Delivery.objects.get().points == 4
    ming.user.delete()
    assert (Identity.objects.get().subject, Delivery.objects.count()) == ("wang", 0)


def test_a_column_is_headed_by_title_and_term_unless_it_has_a_name(platform, teacher):
    course = OwnLesson(School(instructor="li"), edits=[("lesson.yaml", "\nminutes:", "\nterm: Taints\nminutes:")])
    for name in ("", "Resit"):
        assignment = teacher.klass.assignments.create(edition=course.assignment.edition, name=name)
        teacher.place(assignment=assignment.pk)
    headings = [f"{course.assignment.unit.title} · Taints", "Resit"]

    assert [column["label"] for column in platform.columns] == headings
    for name in ("grades.csv", "grades-moodle.csv", "grades-canvas.csv"):
        first_line = teacher.read(f"{teacher.klass.get_absolute_url()}{name}").splitlines()[0]
        assert re.search(",{}( \\(\\d+\\))?,{}".format(*headings), first_line)
