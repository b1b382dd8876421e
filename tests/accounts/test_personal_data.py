"""A marked person gets rows in every table that can hold any, downloads them, and is erased without a trace."""

import io
import json
import uuid
import zipfile

import pytest
from django.contrib.auth.models import Group, Permission
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from kschool.accounts import tokens
from kschool.accounts.models import Appointment, Departure, Invitation, Learner, Reset, User
from kschool.classes.grades.marks import marks_of
from kschool.classes.grades.models import OptionalExercise
from kschool.classes.models import Class, PastDueDate, Seat
from kschool.cli import main
from kschool.lti import models as lti
from kschool.present.models import Participation, Poll, Room, Vote
from kschool.site.jobs import run_pending
from kschool.studio import drafts
from kschool.workbench.models import Share, Work
from kschool.workbench.texts import Text
from tests.classes.conftest import school  # noqa: F401
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT, Person, School, hours
from tests.classes.test_enrolment import join
from tests.learn.extras import Visitor, extras  # noqa: F401

MARK, PASSWORD, DATA = "zzmarkzz", "a long secret", "/account/data/"
IMPERSONAL = {
    *("auth_group", "auth_group_permissions", "auth_permission", "django_content_type", "django_migrations"),
    *("site_generatedkey", "site_healthprobe", "site_job", "classes_regrade", "classes_sectiondates"),
    *("lti_signingkey", "lti_platform", "lti_registrationlink", "lti_login", "lti_course", "lti_column"),
}
"""No row here is one person's, though these too are searched for the mark. `fill_every_table` must fill all others."""
NOT_DOWNLOADED = {
    *("django_session", "accounts_ratelimitcounter", "accounts_departure", "learn_snapshot", "workbench_text"),
    *("classes_class", "classes_assignment"),
}


def dump():
    """It reads the database's own list of tables, so it owes nothing to the code under test."""
    with connection.cursor() as cursor:
        found = {}
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            found[table] = [[bytes(each) if isinstance(each, memoryview) else each for each in row] for row in cursor]
    return found


def traces():
    found = {table for table, rows in dump().items() if MARK in repr(rows).lower()}
    return found | {"django_session" for each in Session.objects.all() if MARK in repr(each.get_decoded())}


def sizes():
    return {table: len(rows) for table, rows in dump().items() if table not in IMPERSONAL}


def download(person):
    with zipfile.ZipFile(io.BytesIO(person.client.post(f"{DATA}download/").content)) as archive:
        return {name.removesuffix(".json"): archive.read(name).decode() for name in archive.namelist()}


def delete(person, password=PASSWORD):
    return person.client.post(DATA, {"current": password, "understood": "on"}, follow=True).text


def with_password(person):
    person.user.set_password(PASSWORD)
    person.user.save()
    person.client.force_login(person.user)
    return person


def share_long_text(person, word):
    page = person.bench("/playground/")
    page.edit(f"# {word}\n" * 5000 + page.texts["pod.yaml"])
    person.client.post("/playground/three-nodes/shares/")


def decide(school, **choice):  # noqa: F811
    return school.instructor.post(f"{school.url}students/{Departure.objects.get().seat_id}/departure/", **choice)


def fill_every_table(school, course, quiz, column):  # noqa: F811
    """One account is a student here and an instructor elsewhere."""
    person = with_password(Person(MARK, name=MARK, email=f"{MARK}@school.example", is_instructor=True))
    user = person.user
    person.seat = school.klass.seats.create(student_id=MARK, name=MARK, user=user)
    Class.objects.get(name="Assisted").assistants.add(user)
    Client().force_login(user)
    assert "not your password" in delete(person, "wrong")
    user.groups.add(Group.objects.create(name="staff"))
    user.user_permissions.add(Permission.objects.first())
    tokens.issue(user, MARK)
    Invitation.issue(inviter=user, label=MARK)
    Appointment.objects.create(user=user, inviter=school.instructor.user)
    share_long_text(person, MARK)

    course.write(person, f"{RIGHT}  # {MARK}")
    course.guess(person, "room-2")
    course.override(person.seat, "tick", points="1", comment=MARK)
    course.publish(("must.yaml", "may: [node-selector, node-affinity]", "may: [node-affinity, node-selector]"))
    course.regrade()
    course.assignment.regrades.update(record=[{"seat": person.seat.pk, "student_id": MARK, "name": MARK}])
    person.client.post(f"{person.start(quiz)}summary/")
    run_pending()
    quiz.extensions.create(seat=person.seat, minutes=5)
    PastDueDate.objects.create(assignment=quiz, user=user, until=hours(0))
    OptionalExercise.objects.create(assignment=course.assignment, user=user, exercise="own/gone")
    Reset.issue(user=user)

    own = School.__new__(School)
    own.instructor, own.klass = person, Class.objects.create(name=MARK)
    own.klass.instructors.add(user)
    Course(own, edits=[("guess.yaml", "SECRET-WHY", MARK)])
    drafts.create(user, MARK, {"story.en.md": MARK})

    poll = Poll.objects.create(room=Room.objects.create(presenter=user.learner), source=MARK)
    Vote.objects.create(poll=poll, round=1, browser="classmate", picked=[])
    Participation.objects.create(seat=person.seat, question=uuid.uuid4(), day=hours(0).date())

    identity = lti.Identity.objects.create(issuer="https://lms.example", subject=MARK, user=user)
    lti.Launch.issue(platform=column.course.platform, identity=identity, message={"name": MARK}, began_here=True)
    member = lti.Member.objects.create(course=column.course, identity=identity, seat=person.seat)
    lti.Delivery.objects.create(column=column, member=member, points=1, out_of=5)
    return person


@pytest.fixture
def marked(school):  # noqa: F811
    course, quiz = Course(school), school.assign(answers="finished")
    share_long_text(school.student("classmate"), "classmate")
    platform = lti.Platform.objects.create(issuer="https://lms.example", origins=["https://lms.example"])
    linked = lti.Course.objects.create(platform=platform, klass=school.klass, roster_due=hours(9), marks_due=hours(9))
    column = lti.Column.objects.create(course=linked, assignment=quiz)
    Class.objects.create(name="Assisted")
    before = sizes()
    person = fill_every_table(school, course, quiz, column)
    person.before = before
    person.filled = {table for table, size in sizes().items() if size > before[table]}
    assert before.keys() - person.filled == {"accounts_departure"}, "Fill each new table, or call it IMPERSONAL"
    # The other instructor published a fix meanwhile.
    person.before |= {table: before[table] + 1 for table in ("studio_edition", "studio_version")}
    return person


def test_all_is_downloaded_and_nothing_is_left_once_the_instructor_erases_the_marks(school, marked):  # noqa: F811
    files = download(marked)
    assert marked.filled - files.keys() == NOT_DOWNLOADED - {"accounts_departure"}
    assert MARK in next(text for name, text in files.items() if name.startswith("texts/"))
    assert not any(word in text for text in files.values() for word in ("classmate", "argon2", marked.user.password))
    assert [each["points"] for each in json.loads(files["marks"])] == [3, 0]

    assert "Your account is deleted" in delete(marked)
    assert traces() == {"classes_seat", "classes_regrade"}
    assert f"{MARK}</b> was deleted" in school.instructor.read(school.url)
    assert "was deleted" not in decide(school, erase="")

    assert traces() == set()
    assert sizes() == marked.before
    connection.check_constraints()


def test_the_operator_erases_only_when_they_say_yes(marked, capsys):
    assert main(["erase", MARK, "--language", "en"]) == 2
    assert "learn_submission" in capsys.readouterr().out
    assert main(["erase", "nobody", "--yes"]) == 2
    assert main(["erase", MARK.upper(), "--yes", "--with-marks"]) == 0
    assert traces() == set()
    assert sizes() == marked.before | {"accounts_ratelimitcounter": 0}


def test_marks_that_the_instructor_keeps_stay_as_they_were(school):  # noqa: F811
    course, ming = Course(school), with_password(school.student())
    course.guess(ming, "room-2")
    assert "You have marks in <b>Cloud" in ming.read(DATA)
    delete(ming)
    decide(school, keep="")
    assert marks_of(school.klass.seats.get(user=None), [course.assignment])[course.pk].points == 1
    assert not Departure.objects.exists()
    assert not course.assignment.tasks.exists()


def test_a_running_quiz_is_not_escaped_and_its_download_tells_no_result_early(school):  # noqa: F811
    quiz, ming = school.assign(), with_password(school.student())
    attempt = ming.start(quiz)
    ming.do(ming.question(attempt, "guess"), "save", picked="room-2")
    assert "has no mark yet" in delete(ming)
    ming.client.post(f"{attempt}summary/")
    run_pending()

    files = download(ming)
    assert "room-2" in files["learn_submission"]
    assert "learn_grade" not in files
    assert "SECRET" not in "".join(files.values())
    school.instructor.post(f"{quiz.get_absolute_url()}release/")
    assert "learn_grade" in download(ming)


def test_a_class_is_never_left_without_an_instructor_and_keeps_what_it_was_assigned(school):  # noqa: F811
    course, ming, heir = Course(school), school.student(), Person("li", is_instructor=True)
    course.guess(ming, "room-2")
    assert "only instructor of <b>Cloud" in delete(with_password(school.instructor))
    assert main(["erase", "wang", "--yes"]) == main(["erase", "wang", "--yes", "--heir", "ming"]) == 2

    assert main(["erase", "wang", "--yes", "--heir", "li"]) == 0
    assert not User.objects.filter(username="wang").exists()
    assert heir.client.get(course.url("assignment")).status_code == 200
    course.write(ming, RIGHT)
    assert course.mark(ming).points == 2


def test_a_rival_s_claim_is_neither_downloaded_nor_deleted(school):  # noqa: F811
    holder, rival = with_password(school.student()), Person("rival")
    join(school, rival, holder.seat.student_id)
    assert "rival" not in "".join(download(holder).values())
    delete(holder)
    assert Seat.with_claims.get(user=rival.user).claim_on.user is None


def test_a_visitor_s_work_goes_and_a_text_that_another_has_stays(db):
    leaving, staying = Visitor(), Visitor()
    assert "Nothing is stored" in leaving.read(DATA)
    for visitor in (staying, leaving):
        share_long_text(visitor, "common text")
    assert {"workbench_work", "workbench_share"} <= download(leaving).keys()
    assert "Your work is deleted" not in leaving.client.post(DATA, follow=True).text

    assert "Your work is deleted" in delete(leaving)
    assert [table.objects.count() for table in (Learner, Work, Share, Text)] == [1, 1, 1, 1]
    assert "common text" in staying.read("/playground/")
