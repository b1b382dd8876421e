"""A claim on a roster's row shows nothing of the row, and starts no quiz, until it is confirmed."""

import io
import re

import openpyxl
import pytest

from kschool.classes.grades.marks import marks_of
from kschool.classes.models import Attempt, Class
from kschool.classes.rosters.changes import Changes
from kschool.classes.rosters.entries import Entry
from tests.classes.grades.test_api import get
from tests.classes.school import Person, hours
from tests.classes.test_enrolment import join


@pytest.fixture
def row(school):
    return school.klass.seats.create(student_id="007", name="SECRET-NAME", extra_time=50)


def claimant(school, username, student_id="007"):
    person = Person(username)
    join(school, person, student_id)
    person.claim = school.klass.claims.get(user=person.user)
    return person


def offered(school):
    return re.search(r'name="claims" value="(.*?)"', school.instructor.read(f"{school.url}students/"))[1]


def settle(school, **fields):
    return school.instructor.post(f"{school.url}students/claims/", **fields)


def holders(school):
    return dict(school.klass.seats.values_list("student_id", "user__username"))


def test_a_claim_shows_nothing_of_the_row(school, row):
    quiz, lesson = school.assign(minutes=46), school.assign("90-extras")
    lesson.overrides.create(seat=row, points=1, comment="SECRET-COMMENT")
    stranger = claimant(school, "gang", "7")

    urls = ["/classes/", "/lessons/", school.url, f"{school.url}claim/", quiz.get_absolute_url()]
    urls += [lesson.get_absolute_url(), f"{school.url}grades/{lesson.pk}/mine/"]
    shown = "".join(map(stranger.read, urls)) + get(stranger, f"/{school.klass.pk}/grades").text
    assert "46 minutes" in shown
    assert not re.search(r"SECRET|69 minutes|\b007\b", shown)

    settle(school, claims=offered(school))
    shown = "".join(stranger.client.get(url).text for url in urls)
    assert all(words in shown for words in ("SECRET-NAME", "SECRET-COMMENT", "69 minutes"))


def test_lessons_start_at_once_and_quizzes_once_confirmed(school, row):
    quiz, lesson, ming = school.assign(), school.assign("90-extras", minutes=10), claimant(school, "ming")
    ming.check(f"{ming.start(lesson)}guess/", "room-2")
    assert ming.start(quiz) == quiz.get_absolute_url()
    assert "yet to confirm" in ming.read(quiz.get_absolute_url())
    assert "cannot start a quiz" in school.instructor.read(school.url)
    assert marks_of(row, [lesson])[lesson.pk].points is None

    assert "1 student is confirmed" in settle(school, claims=offered(school))
    row.refresh_from_db()
    clock = Attempt.objects.get()
    assert (marks_of(row, [lesson])[lesson.pk].points, (clock.ends - clock.started).seconds) == (1, 15 * 60)
    assert "/attempts/1/" in ming.start(quiz)


@pytest.mark.parametrize("absence_is_zero", [False, True])
def test_a_claimant_is_never_called_absent(school, row, absence_is_zero):
    lesson, ming = school.assign("90-extras"), claimant(school, "ming")
    ming.check(f"{lesson.get_absolute_url()}lesson/guess/", "room-2")
    school.klass.assignments.update(due=hours(-1))
    Class.objects.update(absence_is_zero=absence_is_zero)
    read = school.instructor.read

    assert ">unconfirmed</a>" in read(f"{school.url}grades/")
    assert "Unconfirmed (1)" in read(f"{school.url}live/")
    assert "An account claims this student ID" in read(f"{school.url}grades/{lesson.pk}/{row.pk}/")
    assert not re.search("not joined", read(f"{school.url}grades/") + read(f"{school.url}students/"), re.IGNORECASE)
    assert set(read(f"{school.url}grades.csv").splitlines()[-1].split(",")[2:]) == {"unconfirmed"}
    assert read(f"{school.url}grades-moodle.csv").splitlines()[-1] == "007,SECRET-NAME,,"
    assert get(school.instructor, f"/{school.klass.pk}/grades").json()["items"][0]["marks"][0]["state"] == "unconfirmed"


def test_a_rival_claim_suspends_an_absence_only_where_it_has_work(school):
    holder, lessons = school.student(), [school.assign("90-extras") for _lesson in range(2)]
    claimant(school, "gang", holder.seat.student_id).check(f"{lessons[0].get_absolute_url()}lesson/guess/", "room-2")
    school.klass.assignments.update(due=hours(-1))

    marks = marks_of(holder.seat, list(school.klass.assignments.all()))

    assert [mark.state for mark in marks.values()] == ["unconfirmed", "absent"]


def test_one_click_confirms_only_what_was_shown_and_has_no_rival(school, row):
    for student_id in ("008", "009"):
        school.klass.seats.create(student_id=student_id)
    claimant(school, "gang"), claimant(school, "hong", "008")
    shown = offered(school)
    ming, _late = claimant(school, "ming"), claimant(school, "late", "009")

    assert "Rival claims" in settle(school, claims=shown)
    assert holders(school) == {"007": None, "008": "hong", "009": None}
    settle(school, choose=ming.claim.pk)
    assert holders(school)["007"] == "ming"
    assert [claim.user.username for claim in school.klass.claims] == ["late"]


def test_the_real_student_can_contest_a_row_that_is_taken(school):
    quiz, impostor = school.assign(), Person("gang")
    join(school, impostor, "007")
    attempt = impostor.start(quiz)
    ming = claimant(school, "ming")

    assert offered(school) == ""
    settle(school, choose=ming.claim.pk)
    assert holders(school) == {"007": "ming"}
    join(school, impostor, "007")
    assert impostor.client.get(f"{attempt}1/").status_code == 404


def test_a_refused_account_leaves_the_class(school, row):
    gang = claimant(school, "gang")
    settle(school, refuse=gang.claim.pk)

    assert gang.client.get(school.url).status_code == 404
    assert "none was confirmed" in settle(school, choose=gang.claim.pk)


def test_a_personal_code_confirms_once_even_after_joining_has_closed(school, row):
    sheet = school.instructor.client.get(f"{school.url}students/codes.xlsx").content
    _headings, (student_id, _name, code) = openpyxl.load_workbook(io.BytesIO(sheet)).active.values
    ming, gang, url = claimant(school, "ming"), claimant(school, "gang"), f"{school.url}claim/"
    Class.objects.update(joining="nobody")

    assert "do not go together" in gang.post(url, student_id=student_id, personal_code="AAAAAAAA")
    assert "SECRET-NAME" in ming.post(url, student_id=student_id, personal_code=f" {code[:4].lower()}-{code[4:]}")
    Class.objects.update(joining="roster")
    assert "do not go together" in join(school, gang, student_id, code)
    school.instructor.post(f"{school.url}students/{row.pk}/release/")
    assert "do not go together" in join(school, ming, student_id, code)


def test_guessing_a_personal_code_is_cut_short(school, row):
    gang = claimant(school, "gang")
    guess = {"student_id": "007", "personal_code": "AAAAAAAA"}
    assert [gang.client.post(f"{school.url}claim/", guess).status_code for _guess in range(20)][-1] == 429


def test_a_new_roster_removes_no_row_that_is_claimed(school, row):
    claimant(school, "ming")
    Changes(school.klass, []).apply(remove=True, restrict=False)

    assert school.klass.claims.count() == 1


def test_a_roster_that_arrives_later_shows_nothing_until_the_student_is_confirmed(school):
    quiz, lesson, early = school.assign(minutes=46), school.assign("90-extras"), Person("gang")
    join(school, early, "7")
    early.check(f"{lesson.get_absolute_url()}lesson/guess/", "room-2")
    earned = marks_of(school.klass.seats.get(), [lesson])[lesson.pk].points
    attempt = early.start(quiz)

    Changes(school.klass, [Entry("007", "SECRET-NAME")]).apply(remove=False, restrict=False)
    school.klass.seats.update(extra_time=50)
    lesson.overrides.create(seat=school.klass.seats.get(), exercise="90-extras/tick", points=0, comment="SECRET")

    urls = ["/classes/", school.url, quiz.get_absolute_url(), f"{school.url}grades/{lesson.pk}/mine/"]
    shown = "".join(map(early.read, urls)) + get(early, f"/{school.klass.pk}/grades").text
    assert not re.search(r"SECRET|69 minutes|\b007\b", shown)
    assert early.do(early.question(attempt, "guess"), "save", picked="room-2").status_code == 200
    assert early.user.learner.tasks.get(attempt__isnull=False, name="90-extras/guess").draft

    settle(school, claims=offered(school))
    Changes(school.klass, [Entry("007", "SECRET-NAME")]).apply(remove=False, restrict=False)
    assert holders(school) == {"007": "gang"}
    assert marks_of(school.klass.seats.get(), [lesson])[lesson.pk].points == earned > 0
