"""Assistants, and instructors who leave. tests/permissions walks every route as an assistant."""

from argparse import Namespace

import pytest
from django.test import RequestFactory

from kschool.accounts.invitations import invitation_path
from kschool.accounts.resets import reset_link
from kschool.classes import access
from kschool.cli import dismiss
from kschool.cli.console import Failure
from tests.classes.grades.course import Course
from tests.classes.school import Person, School


def appoint(school, username):
    return school.instructor.post(f"{school.url}assistants/", **{"assistant-username": username})


def test_an_assistant_grades_and_grants_time_until_they_are_removed(school):
    course, student, assistant = Course(school, quiz=True), school.student(name="Ming"), Person("sun")
    appoint(school, "Sun")
    url = course.assignment.get_absolute_url()

    assistant.post(course.url("override", student.seat.pk), points=2, comment="Oral.")
    assistant.confirm(f"{url}extensions/", **{"extension-seat": student.seat.pk, "extension-minutes": 5})
    assistant.confirm(f"{school.url}students/{student.seat.pk}/time/", extra_time=100, name="Other", section="B")

    seat = school.klass.seats.get()
    assert (course.mark(student).points, course.assignment.terms_for(seat).minutes) == (2, 15)
    assert (seat.name, seat.section) == ("Ming", "")
    school.instructor.post(f"{school.url}assistants/{assistant.user.pk}/remove/")
    assert assistant.client.get(f"{school.url}grades/").status_code == 404


def test_nobody_has_two_roles_in_a_class(school):
    school.student("ming")

    assert "is a student in the class" in appoint(school, "ming")
    assert "is an instructor of the class" in appoint(school, "wang")
    colleague = Person("li", is_instructor=True)
    appoint(school, "li")
    colleague.post(f"/join/{school.klass.code}/", student_id="1")
    school.instructor.post(f"{school.url}instructors/", username="li")
    assert (school.klass.assistants.count(), school.klass.instructors.count(), school.klass.seats.count()) == (0, 2, 1)


def test_no_reset_link_opens_a_class_in_which_the_student_assists(school):
    elsewhere = School("Networks", "li")
    student = elsewhere.student("ming")
    reset_link(RequestFactory().get("/"), student.user)

    appoint(school, "ming")

    assert not student.user.resets.exists()
    assert not access.may_reset(elsewhere.instructor.user, student.user)


def test_a_dismissed_instructor_hands_over_their_classes_and_keeps_no_rights(school):
    heir, leaver = Person("li", is_instructor=True), school.instructor
    invitation_path(leaver.user)
    with pytest.raises(Failure, match="Cloud"):
        dismiss.run(Namespace(username="wang", to=None))
    with pytest.raises(Failure, match="Cloud"):
        dismiss.run(Namespace(username="wang", to="wang"))

    dismiss.run(Namespace(username="Wang", to="li"))

    assert school.klass.instructors.get() == heir.user
    assert [leaver.client.get(url).status_code for url in (school.url, "/classes/new/", "/account/")] == [404, 403, 200]
    assert not leaver.user.invitations.exists()


def invited(inviter, username):
    person = Person(username)
    person.post(invitation_path(inviter.user))
    return person


def removal(person):
    return f"/account/instructors/{person.user.pk}/remove/"


def test_an_instructor_removes_only_those_who_came_by_their_invitation(school):
    wang = school.instructor
    li, zhou = invited(wang, "li"), invited(wang, "zhou")
    sun = invited(li, "sun")
    li.post("/classes/new/", name="Networks", time_zone="UTC")
    assert [li.client.post(removal(each)).status_code for each in (wang, zhou, li)] == [404] * 3
    assert removal(sun) in wang.read("/account/instructors/")

    assert "would have no instructor: Networks" in wang.post(removal(li))
    assert "li is no longer an instructor" in wang.post(removal(li), heir=zhou.user.pk)

    assert (zhou.user.classes.get().name, li.user.classes.count()) == ("Networks", 0)
    assert li.client.post(removal(sun)).status_code == 403
    assert "sun is no longer an instructor" in wang.post(removal(sun))
