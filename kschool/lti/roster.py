"""The platform's roster is read a page at a time. It adds rows to the class, and never removes a row or any work."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from kschool.lti import client, courses, people
from kschool.lti.claims import ROSTER_SCOPE, TEST_USER, Listed, RosterPage
from kschool.lti.models import Course, Identity, Member, Role
from kschool.lti.problems import Problem
from kschool.site import jobs

EVERY = timedelta(hours=6)
RETRY = timedelta(minutes=10)
_MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"


def is_due(course: Course) -> bool:
    return bool(course.roster_url) and not course.klass.archived and course.roster_due <= timezone.now()


def read_page(course: Course) -> None:
    """Only a roster that was read to its end shows who has left."""
    if not course.roster_page:
        course.update(roster_page=course.roster_url, roster_began=timezone.now())
    try:
        answer = client.call(course.platform, ROSTER_SCOPE, course.roster_page, _MEDIA_TYPE)
        listed = RosterPage.read(answer.json()).members
        named = course.members.filter(listed__gte=course.roster_began)
        count_before = named.count()
        for each in listed:
            jobs.renew_lease()
            if TEST_USER not in each.roles:
                _enter(course, each)
        if answer.next_page and named.count() == count_before:
            raise Problem("endless")
    except Problem as problem:
        course.update(roster_page="", roster_problem=problem.stored, roster_due=timezone.now() + RETRY)
        return
    if answer.next_page:
        course.update(roster_page=answer.next_page)
    else:
        _finish(course)


@transaction.atomic
def _enter(course: Course, listed: Listed) -> None:
    course.klass.lock()
    identity = Identity.objects.get_or_create(issuer=course.platform.issuer, subject=listed.user_id)[0]
    member = course.members.get_or_create(identity=identity)[0]
    # A roster can take rights away, but only a launch gives or changes them.
    if listed.role in ("", Role.STUDENT):
        people.unappoint(member)
        member.role = listed.role
    elif not member.appointed:
        member.role = listed.role
    on_staff = identity.user and people.is_staff(course.klass, identity.user)
    if member.role == Role.STUDENT and not on_staff:
        member.seat = people.row_for(member, listed.lis_person_sourcedid, listed.full_name)
    member.listed = timezone.now()
    member.save()


@transaction.atomic
def _finish(course: Course) -> None:
    """Someone whom no roster ever named, such as an administrator, has not left it."""
    course.klass.lock()
    for member in Member.objects.filter(course=course, listed__lt=course.roster_began).exclude(role=""):
        people.unappoint(member)
        member.role = ""
        member.save()
    courses.forget_strangers()
    now = timezone.now()
    course.update(roster_page="", roster_problem=None, roster_read=now, roster_due=now + EVERY)
