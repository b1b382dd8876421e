"""An assignment's status says what one student may do and see at this moment."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import cached_property

from django.db.models import prefetch_related_objects
from django.utils import timezone

from kschool.classes.models import Assignment, Attempt, Seat
from kschool.site import rows


class AssignmentStatus:
    def __init__(self, assignment: Assignment, seat: Seat, attempts: list[Attempt] | None = None) -> None:
        """Pass the student's attempts, oldest first, to save a query."""
        self.assignment, self.seat, self.terms = assignment, seat, assignment.terms_for(seat)
        if attempts is None:
            attempts = rows.select(Attempt, assignment=assignment.pk, user=seat.user_id)
        self.attempts = attempts
        if self.awaits_confirmation and not seat.is_self_made:  # Its attempts were made under another row.
            self.attempts = []
        self.running = next((each for each in self.attempts if each.is_running), None)
        self.now = timezone.now()

    @property
    def awaits_confirmation(self) -> bool:
        return self.seat.is_claim and self.assignment.is_quiz

    @property
    def has_opened(self) -> bool:
        return self.terms.opens is None or self._is_past(self.terms.opens) or bool(self.running)

    @property
    def has_closed(self) -> bool:
        return self.seat.klass.archived or self._is_past(self.terms.closes)

    @property
    def is_late(self) -> bool:
        return self.terms.is_late(self.now)

    @property
    def needs_attempt(self) -> bool:
        """A lesson with no time limit is simply open."""
        return self.assignment.is_quiz or self.assignment.minutes is not None

    @property
    def attempts_left(self) -> int | None:
        if any(each.final for each in self.attempts):
            return 0
        allowed = self.terms.attempts if self.assignment.is_quiz else 1
        return None if allowed is None else max(allowed - len(self.attempts), 0)

    @property
    def is_over(self) -> bool:
        """It is over once the student has given their last answer."""
        if not self.needs_attempt:
            return self.has_closed
        return not self.running and (self.has_closed or self.attempts_left == 0)

    @property
    def is_open(self) -> bool:
        return self.has_opened and not self.is_over

    @property
    def can_start(self) -> bool:
        return self.needs_attempt and self.is_open and not self.running and not self.awaits_confirmation

    @property
    def can_finish(self) -> bool:
        """Where the answers come on finishing, a student may give up their other attempts to see them."""
        on_finishing = self.assignment.answers == Assignment.Answers.FINISHED
        return on_finishing and self.can_start and bool(self.attempts)

    @property
    def is_cut_short(self) -> bool:
        """An attempt that starts now is cut short if it would have less than the time limit."""
        return self.terms.minutes is not None and self.terms.deadline(self.now) == self.terms.closes

    @property
    def is_being_graded(self) -> bool:
        ended = (each for each in self.attempts if each is not self.running)
        return self.assignment.is_quiz and any(not each.graded and not each.faults for each in ended)

    @property
    def milliseconds_left(self) -> int | None:
        """It is None unless a clock is running."""
        ends = self.running and self.running.ends
        return max(int((ends - timezone.now()).total_seconds() * 1000), 0) if ends else None

    @cached_property
    def sees_answers(self) -> bool:
        """A student sees no answers while they can still answer, whatever the rest of the class sees."""
        assignment = self.assignment
        if not (self.has_opened and self.is_over):
            return False
        if not assignment.is_quiz and self._solutions_wait:
            return False
        on_finishing = assignment.answers == Assignment.Answers.FINISHED and self._has_finished
        return on_finishing or self._is_past(assignment.answers_time)

    @property
    def _has_finished(self) -> bool:
        """Archiving ends the work too, but can be undone, and so shows no answers."""
        return self._is_past(self.terms.closes) or (self.needs_attempt and self.attempts_left == 0)

    @property
    def _solutions_wait(self) -> bool:
        """A closed lesson's solutions wait for whoever can still answer, unless promised at one's own close."""
        assignment = self.assignment
        is_promised = assignment.answers == Assignment.Answers.FINISHED and not assignment.feedback
        is_waived = assignment.released and assignment.shown_regardless
        return not (is_promised or is_waived) and assignment.is_outlasted

    @property
    def sees_results(self) -> bool:
        """Results are each question's score, goals and feedback, which tell much of its answer."""
        return (self.assignment.feedback and not self.assignment.is_quiz) or self.sees_answers

    @property
    def sees_total(self) -> bool:
        """A total that moved with each check would be live feedback."""
        return self.assignment.is_quiz or self.assignment.feedback or self.is_over

    def _is_past(self, moment: datetime | None) -> bool:
        return moment is not None and moment <= self.now


def statuses_of(assignments: Collection[Assignment], seats: Collection[Seat]) -> list[AssignmentStatus]:
    """Each seat has a status for each assignment of its class. One query does, if extensions are prefetched."""
    if any(seat.section for seat in seats):
        prefetch_related_objects(list(assignments), "section_dates")
    attempts: dict[tuple[int, int | None], list[Attempt]] = defaultdict(list)
    for attempt in Attempt.objects.filter(assignment__in=assignments, user__in=[seat.user_id for seat in seats]):
        attempts[attempt.assignment_id, attempt.user_id].append(attempt)
    return [
        AssignmentStatus(assignment, seat, attempts[assignment.pk, seat.user_id])
        for seat in seats
        for assignment in assignments
        if assignment.klass_id == seat.klass_id
    ]
