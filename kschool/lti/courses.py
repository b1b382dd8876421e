"""A course is linked to a class, and learns from each launch where its services and columns are."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from kschool.classes.models import Assignment, Class
from kschool.lti import columns
from kschool.lti.claims import Custom, Message
from kschool.lti.models import Course, Delivery, Identity, Platform
from kschool.site import jobs

ROSTER_IS_FRESH = timedelta(minutes=5)


def find(platform: Platform, message: Message) -> Course | None:
    assert message.context
    courses = platform.courses.select_related("klass")
    return courses.filter(deployment=message.deployment, context_id=message.context.id).first()


@transaction.atomic
def link(platform: Platform, message: Message, klass: Class) -> Course:
    """The class may be new. Of two teachers who do this at once, the second joins the class of the first."""
    assert message.context
    Platform.objects.select_for_update().get(pk=platform.pk)
    course = find(platform, message)
    if course is None:
        if klass.pk is None:
            klass.save()
        place = {"deployment": message.deployment, "context_id": message.context.id}
        course = platform.courses.create(klass=klass, title=message.course_title, **place)
        wake(course)
    return course


@transaction.atomic
def unlink(course: Course) -> None:
    """The class keeps its people and their work, and the platform its marks."""
    course.delete()
    forget_strangers()


def forget_strangers() -> None:
    Identity.objects.filter(user=None, members=None, launches=None).delete()


def learn_from(course: Course, message: Message) -> None:
    told = {
        "title": message.course_title,
        "columns_url": message.grades.lineitems,
        "roster_url": message.roster.context_memberships_url,
    }
    news = {name: value for name, value in told.items() if value and value != getattr(course, name)}
    if news:
        course.update(**news)
        wake(course)


def check_roster(course: Course) -> None:
    if course.roster_read is None or course.roster_read < timezone.now() - ROSTER_IS_FRESH:
        course.update(roster_due=timezone.now())
        wake(course)


def assignment_of(course: Course, message: Message) -> Assignment | None:
    """The result is the assignment that the activity opens, which is now tied to the activity's column."""
    assignment = _named_by(course.klass, message.custom)
    url = message.grades.lineitem
    if assignment and url and not course.columns.filter(assignment=assignment, url=url).exists():
        columns.record(course, assignment, url)
    return assignment


def _named_by(klass: Class, custom: Custom) -> Assignment | None:
    """A copied course names last term's class. Its activity opens this class's one assignment of the same unit."""
    assignments = klass.assignments.select_related("edition")
    if custom.kschool_class == str(klass.pk):
        found = [each for each in assignments if str(each.pk) == custom.kschool_assignment]
    else:
        found = list(assignments.filter(edition__uid=custom.kschool_unit)) if custom.kschool_unit else []
    return found[0] if len(found) == 1 else None


def sync_now(course: Course) -> None:
    """Read the roster, and try every mark that has not arrived."""
    now = timezone.now()
    course.update(roster_due=now, marks_due=now)
    Delivery.objects.filter(column__course=course).exclude(state=Delivery.State.SENT).update(due=now)
    wake(course)


def wake(course: Course) -> None:
    jobs.wake("sync_course", course.pk)
