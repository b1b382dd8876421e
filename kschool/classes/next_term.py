"""At the end of a term a class is copied for the next, and archived."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from kschool.classes.forms.assignments import DATES
from kschool.classes.models import Assignment, Attempt, Class, SectionDates

_OF_A_CLASS = ("time_zone", "total_out_of", "drop_lowest", "absence_is_zero")
_OF_AN_ASSIGNMENT = (
    *("edition", "name", "points", "weight", "droppable"),
    *("late_credit", "attempts", "minutes", "counts", "feedback", "answers"),
)


def dates_of(klass: Class) -> list[datetime]:
    """The result has every date of the class and of its sections, earliest first."""
    of_sections = SectionDates.objects.filter(assignment__klass=klass).values_list("opens", "due")
    return sorted(date for row in (*klass.assignments.values_list(*DATES), *of_sections) for date in row if date)


def dates_to_move(klass: Class) -> list[datetime]:
    """A class that has no dates of its own moves by those on which its quizzes were assigned."""
    return dates_of(klass) or sorted(filter(None, map(_opening, klass.assignments.select_related("edition"))))


def _opening(assignment: Assignment) -> datetime | None:
    """A quiz with no opening date opened when it was assigned. Its copy must not be open from the term's first day."""
    if assignment.opens or not assignment.is_quiz:
        return assignment.opens
    assigned = assignment.created.replace(second=0, microsecond=0)
    ends = [assignment.due, assignment.release_at, *(each.due for each in assignment.section_dates.all())]
    return assigned if all(assigned < end for end in ends if end) else None


def shifted(moment: datetime | None, days: int, zone: ZoneInfo) -> datetime | None:
    """The time of day stays, whatever the clocks do in between. A time that they skip moves on by as much."""
    if moment is None:
        return None
    return (moment.astimezone(zone) + timedelta(days=days)).astimezone(UTC)


@transaction.atomic
def copy_class(klass: Class, name: str, days: int) -> Class:
    """The copy has the instructors, settings and assignments, and nothing of any student or assistant."""
    joining = Class.Joining.ANYONE if klass.joining == Class.Joining.ANYONE else Class.Joining.ROSTER
    copy = Class.objects.create(name=name, joining=joining, **{each: getattr(klass, each) for each in _OF_A_CLASS})
    copy.instructors.set(klass.instructors.all())
    for old in klass.assignments.select_related("edition").prefetch_related("section_dates"):
        dates = {each: shifted(getattr(old, each), days, klass.zone) for each in DATES}
        dates["opens"] = shifted(_opening(old), days, klass.zone)
        new = copy.assignments.create(**dates, **{each: getattr(old, each) for each in _OF_AN_ASSIGNMENT})
        for own in old.section_dates.all():
            opens, due = shifted(own.opens, days, klass.zone), shifted(own.due, days, klass.zone)
            new.section_dates.create(section=own.section, opens=opens, due=due)
    return copy


def archive(klass: Class) -> None:
    """Running attempts end, and are graded. No date changes, so no answers come out and nobody becomes absent."""
    Class.objects.filter(pk=klass.pk).update(archived=True)
    Attempt.objects.running().filter(assignment__klass=klass).update(ends=timezone.now())


def restore(klass: Class) -> None:
    Class.objects.filter(pk=klass.pk).update(archived=False)
