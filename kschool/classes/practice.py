"""Practice shows answers to anybody, so it leaves out the questions of a quiz that someone can still take for marks."""

from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache

from django.db.models import QuerySet
from django.utils import timezone

from kschool.classes.grades.marks import exercises_of
from kschool.classes.models import Assignment, Attempt, Class
from kschool.classes.status import statuses_of
from kschool.course.exercise import Exercise
from kschool.course.lesson import Quiz
from kschool.course.likeness import traits_of
from kschool.course.slots import Slot
from kschool.learn.models import Task
from kschool.site import rows
from kschool.studio.models import Edition

AssignedEdition = tuple[int, str, object]
"""It has the edition's key and digest, and is true in the third place if a regrade has been applied."""
_traits_of = lru_cache(maxsize=1024)(traits_of)


def withheld_from_practice(exercises: Collection[Exercise], **_signal: object) -> set[str]:
    return _still_asked(exercises, Assignment.objects.all(), rows.fetch(_editions_on_the_site))


def withheld_from_review(assignment: Assignment, exercises: Collection[Exercise]) -> set[str]:
    """Another quiz of the same class may ask the same questions, and an extension may outlast a release by hand."""
    others = Assignment.objects.filter(klass=assignment.klass_id).exclude(pk=assignment.pk)
    withheld = still_asked(exercises, others)
    if _release_waits(assignment):
        withheld |= _left_to_answer(assignment) & {each.uid for each in exercises}
    return withheld


def is_held_back(assignment: Assignment) -> bool:
    """The class would see more of the answers, if nobody had an extension or extra time."""
    if assignment.is_quiz:
        return _release_waits(assignment) and bool(_left_to_answer(assignment))
    return bool(assignment.released) and assignment.is_outlasted and not assignment.shown_regardless


def _release_waits(quiz: Assignment) -> bool:
    """An instructor who shows each student the answers on finishing has chosen not to wait for the others."""
    return bool(quiz.released) and quiz.answers != Assignment.Answers.FINISHED and not quiz.shown_regardless


def _left_to_answer(quiz: Assignment) -> set[str]:
    """A running attempt has its questions, and one still to start may draw any. A generated one is nobody else's."""
    running = quiz.tasks.filter(attempt__in=Attempt.objects.running(), skill="")
    left = set(running.values_list("name", flat=True))
    extended = quiz.klass.seats.filter(extensions__assignment=quiz).prefetch_related("extensions")
    if any(not status.has_closed and status.attempts_left != 0 for status in statuses_of([quiz], extended)):
        left |= {uid for uid, each in exercises_of(quiz).items() if not isinstance(each, Slot)}
    return left


def still_asked(exercises: Collection[Exercise], assignments: QuerySet[Assignment]) -> set[str]:
    """Return the uids of those that someone can still answer in one of these assignments, if it is a quiz.

    Where no such quiz has ever had them, this makes one query.
    """
    return _still_asked(exercises, assignments, _editions_of(assignments))


def _editions_of(assignments: QuerySet[Assignment]) -> QuerySet[Assignment, AssignedEdition]:
    return assignments.order_by().values_list("edition", "edition__digest", "regrades__applied").distinct()


def _editions_on_the_site() -> QuerySet[Assignment, AssignedEdition]:
    return _editions_of(Assignment.objects.all())


def _still_asked(
    exercises: Collection[Exercise], assignments: QuerySet[Assignment], editions: Iterable[AssignedEdition]
) -> set[str]:
    wanted = {exercise.uid: _traits_of(exercise) for exercise in exercises}
    found: set[str] = set()
    for edition, digest, regraded in editions:
        asked = _traits_of_quiz(edition, digest)
        shared = {uid for uid, traits in wanted.items() if traits & asked} - found
        if not (shared or (asked and regraded)):
            continue
        sets_it = assignments.filter(edition=edition)
        if shared and any(map(_can_be_answered, sets_it.select_related("klass").order_by("-pk"))):
            found |= shared
        if asked and regraded:
            dealt = _traits_being_answered(sets_it)
            found |= {uid for uid, traits in wanted.items() if traits & dealt}
    return found


@lru_cache(maxsize=1024)
def _traits_of_quiz(edition_id: int, digest: str) -> frozenset[Hashable]:
    """An edition never changes. A lesson has no traits here, as its exercises are for learning."""
    edition = Edition.objects.get(pk=edition_id, digest=digest)
    if not isinstance(edition.unit, Quiz):
        return frozenset()
    return frozenset().union(*map(traits_of, exercises_of(Assignment(edition=edition)).values()))


def _traits_being_answered(assignments: QuerySet[Assignment]) -> frozenset[Hashable]:
    """A running attempt keeps a question that a regrade has taken out of the quiz."""
    tasks = Task.objects.filter(attempt__in=Attempt.objects.running().filter(assignment__in=assignments), skill="")
    dealt = tasks.order_by().values_list("name", "snapshot__text").distinct()
    return frozenset().union(*(_traits_of(Exercise(name, text)) for name, text in dealt))


def _can_be_answered(assignment: Assignment) -> bool:
    """A quiz that is yet to open can be, and so can one that a newcomer to the class could take."""
    if assignment.klass.archived:
        return False
    now, closes = timezone.now(), assignment.terms.closes
    if (closes is None or now < closes) and assignment.klass.joining == Class.Joining.ANYONE:
        return True
    if Attempt.objects.running().filter(assignment=assignment).exists():
        return True
    if assignment.last_close is not None and assignment.last_close <= now:
        return False
    seats = assignment.klass.seats.prefetch_related("extensions")
    if assignment.attempts is None or seats.count() > assignment.attempt_set.count():
        return True  # Someone has an attempt left, which spares reading a large class.
    return not all(status.is_over for status in statuses_of([assignment], seats))
