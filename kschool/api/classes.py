"""Classes, for scripts. Instructors and assistants read the whole class, and a student what their own pages show."""

from collections.abc import Callable
from typing import TypeVar

from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest
from ninja import Query, Router

from kschool.accounts.models import User
from kschool.api import class_schemas as out
from kschool.api.auth import TokenAuth
from kschool.api.schemas import Error
from kschool.classes import access
from kschool.classes.grades.book import Gradebook
from kschool.classes.grades.marks import Mark, exercises_of
from kschool.classes.grades.totals import weight_of
from kschool.classes.grades.work import class_tasks, seat_tasks
from kschool.classes.models import Assignment, Class, Seat
from kschool.classes.practice import withheld_from_review
from kschool.classes.status import AssignmentStatus
from kschool.learn.models import Snapshot, Submission

router = Router(auth=TokenAuth(), tags=["classes"])

_ASSIGNMENT = "/classes/{class_id}/assignments/{assignment_id}"

View = TypeVar("View", bound=Callable[..., object])


def _get(path: str, name: str, summary: str, answer: object) -> Callable[[View], View]:
    refusals = frozenset({401, 404, 422})
    return router.get(path, operation_id=name, summary=summary, response={200: answer, refusals: Error})


@_get("/classes", "list_classes", "List your classes", out.Page[out.ClassInfo])
def list_classes(request: HttpRequest, window: Query[out.Window]) -> object:
    taught, seats = access.classes_taught(_user(request)), access.seats_held(_user(request))
    staffed = access.classes_staffed(_user(request))
    roles: dict[Class, out.Role] = dict.fromkeys(staffed, "assistant")
    roles.update(dict.fromkeys(taught, "instructor"))
    classes = Class.objects.filter(Q(pk__in=staffed) | Q(seats__in=seats)).distinct().order_by("pk")
    items = [
        out.ClassInfo(
            id=each.pk,
            name=each.name,
            time_zone=each.time_zone,
            role=roles.get(each, "student"),
            archived=each.archived,
        )
        for each in classes[window.span]
    ]
    return {"count": classes.count(), "items": items}


@_get("/classes/{class_id}/assignments", "list_assignments", "List a class's assignments", out.Page[out.AssignmentInfo])
def list_assignments(request: HttpRequest, class_id: int, window: Query[out.Window]) -> object:
    klass, seat = _class_and_seat(request, class_id)
    assignments = _assignments(klass, seat)
    items = [
        out.AssignmentInfo(
            id=each.pk,
            kind="quiz" if each.is_quiz else "lesson",
            title=each.unit.title,
            heading=str(each),
            weight=weight_of(each),
            opens=each.terms_for(seat).opens if seat else each.opens,
            due=each.terms_for(seat).due if seat else each.due,
            late_credit=each.late_credit,
            counts=each.counts,
        )
        for each in assignments[window.span]
    ]
    return {"count": len(assignments), "items": items}


@_get(f"{_ASSIGNMENT}/exercises", "list_assigned_exercises", "List assigned exercises", out.Page[out.ExerciseInfo])
def list_exercises(request: HttpRequest, class_id: int, assignment_id: int, window: Query[out.Window]) -> object:
    """Of a quiz or a timed lesson, a student gets only those that they have been dealt."""
    assignment, status = _assignment(request, class_id, assignment_id)
    exercises = list(exercises_of(assignment).values())
    if status and status.needs_attempt and not status.attempts:
        exercises = []
    elif status and assignment.is_quiz:
        dealt = set(seat_tasks(assignment, status.seat).values_list("name", flat=True))
        exercises = [each for each in exercises if each.uid in dealt]
    items = [
        out.ExerciseInfo(
            id=each.id, type=each.type, title=each.title, version=each.digest, source=None if status else each.text
        )
        for each in exercises[window.span]
    ]
    return {"count": len(exercises), "items": items}


@_get(f"{_ASSIGNMENT}/submissions", "list_submissions", "List submitted answers", out.Page[out.SubmissionInfo])
def list_submissions(
    request: HttpRequest, class_id: int, assignment_id: int, asked: Query[out.NarrowedFurther]
) -> object:
    """Oldest first, each with every grade that it has had."""
    assignment, status = _assignment(request, class_id, assignment_id)
    seats = _seats(assignment.klass, status.seat if status else None, asked)
    tasks, ids = class_tasks(assignment), _exercise_ids(assignment)
    if asked.exercise:
        uids = {exercise_id: uid for uid, exercise_id in ids.items()}
        tasks = tasks.filter(name=uids.get(asked.exercise, asked.exercise))
    found = Submission.objects.filter(task__in=tasks, task__learner__user__seats__in=seats).order_by("pk")
    rows = found.annotate(student_id=F("task__learner__user__seats__student_id")).select_related("task__attempt")
    graded = status is None or status.sees_results
    withheld = _withheld(status)
    listed = list(rows.prefetch_related("grades")[asked.span])
    generated = [each.snapshot_id for each in listed if each.task.skill and status is None]
    sources = {each.pk: each.exercise.text for each in Snapshot.objects.filter(pk__in=generated)}
    items = [
        _submission(each, each.student_id, ids, sources, graded and each.task.name not in withheld) for each in listed
    ]
    return {"count": found.count(), "items": items}


@_get("/classes/{class_id}/grades", "list_grades", "Read the gradebook", out.Page[out.StudentGrades])
def list_grades(request: HttpRequest, class_id: int, asked: Query[out.Narrowed]) -> object:
    """An item for each student, with their marks after late credit and overrides."""
    klass, seat = _class_and_seat(request, class_id)
    seats, assignments = _seats(klass, seat, asked), _assignments(klass, None)
    statuses = [AssignmentStatus(each, seat) if seat else None for each in assignments]
    ids = [_exercise_ids(each) for each in assignments]
    items = []
    book = Gradebook(klass, assignments, seats[asked.span])
    for row in book.rows:
        marks = [_mark(*each) for each in zip(assignments, row.marks, statuses, ids, strict=True)]
        listed = [each for each, status in zip(marks, statuses, strict=True) if not status or status.has_opened]
        seen = {each.assignment for each in listed if each.state != "withheld"}
        shares = [mark.share if each.pk in seen else None for each, mark in zip(assignments, row.marks, strict=True)]
        total = book.weighting.total(shares)
        names = {"student_id": row.seat.student_id, "name": row.seat.name, "section": row.seat.section}
        items.append(out.StudentGrades(**names, total=total.points, total_out_of=total.out_of, marks=listed))
    return {"count": seats.count(), "items": items}


def _user(request: HttpRequest) -> User:
    user: User = request.auth  # type: ignore[attr-defined]
    return user


def _class_and_seat(request: HttpRequest, class_id: int) -> tuple[Class, Seat | None]:
    """A member of staff has no seat."""
    try:
        return access.staffed_class(_user(request), class_id), None
    except Http404:
        seat = access.own_seat(_user(request), class_id)
        return seat.klass, seat


def _assignments(klass: Class, seat: Seat | None) -> list[Assignment]:
    assignments = klass.assignments.select_related("edition")
    return [each for each in assignments if seat is None or AssignmentStatus(each, seat, []).has_opened]


def _assignment(request: HttpRequest, class_id: int, assignment_id: int) -> tuple[Assignment, AssignmentStatus | None]:
    klass, seat = _class_and_seat(request, class_id)
    assignment = access.assignment_in(klass, assignment_id)
    status = AssignmentStatus(assignment, seat) if seat else None
    if status and not status.has_opened:
        raise Http404
    return assignment, status


def _seats(klass: Class, own: Seat | None, asked: out.Narrowed) -> QuerySet[Seat]:
    seats = klass.seats.filter(section=asked.section) if asked.section else klass.seats.all()
    return seats.filter(Q(pk=own.pk) if own else Q(), Q(student_id=asked.student) if asked.student else Q())


def _exercise_ids(assignment: Assignment) -> dict[str, str]:
    """Work is stored by `uid`, and the API calls an exercise by the `folder/name` that it has in the assignment now."""
    return {uid: exercise.id for uid, exercise in exercises_of(assignment).items()}


def _submission(
    submission: Submission, student_id: str, ids: dict[str, str], sources: dict[str, str], graded: bool
) -> out.SubmissionInfo:
    grades = [
        out.GradeInfo(
            reason=each.reason, version=each.snapshot_id, score=each.score, created=each.created, result=each.document
        )
        for each in submission.grades.all()
    ]
    return out.SubmissionInfo(
        id=submission.pk,
        student_id=student_id,
        exercise=ids.get(submission.task.name, submission.task.name),
        attempt=submission.task.attempt.number if submission.task.attempt else None,
        number=submission.number,
        created=submission.created,
        version=submission.snapshot_id,
        values=submission.values,
        source=sources.get(submission.snapshot_id),
        answer=submission.document,
        grades=grades if graded else None,
    )


def _withheld(status: AssignmentStatus | None) -> set[str]:
    """A student's results leave out these questions, which somebody can still answer."""
    if status and status.sees_results and status.assignment.is_quiz:
        return withheld_from_review(status.assignment, exercises_of(status.assignment).values())
    return set()


def _mark(assignment: Assignment, mark: Mark, status: AssignmentStatus | None, ids: dict[str, str]) -> out.MarkInfo:
    if status and not status.sees_total:
        return out.MarkInfo(assignment=assignment.pk, state="withheld", out_of=mark.out_of)
    earned = None
    if mark.attempt_score and (status is None or status.sees_results):
        withheld = _withheld(status)
        earned = {ids.get(uid, uid): points for uid, points in mark.attempt_score.earned.items() if uid not in withheld}
    return out.MarkInfo(
        assignment=assignment.pk,
        state=mark.state,
        points=mark.points,
        out_of=mark.out_of,
        late=mark.late,
        overridden=mark.overridden,
        attempt=(mark.attempt_score.attempt or None) if mark.attempt_score else None,
        exercises=earned,
    )
