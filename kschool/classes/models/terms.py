"""The dates and limits that hold for one student come from the class's, their section's and their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kschool.classes.models.assignments import Assignment, Extension, SectionDates


@dataclass(frozen=True)
class Terms:
    """Terms are an assignment's dates and limits for one student. None is no limit."""

    assignment: "Assignment"
    extra_time: int = 0
    extension: "Extension | None" = None
    past_due_dates: Sequence[tuple[datetime, datetime | None]] = ()
    """Each pair is the `until` and `due` of a `PastDueDate`, oldest first. Only marks need them."""
    section_dates: "SectionDates | None" = None

    @property
    def opens(self) -> datetime | None:
        own = self.section_dates.opens if self.section_dates else None
        return own or self.assignment.opens

    @property
    def minutes(self) -> int | None:
        if self.assignment.minutes is None:
            return None
        granted = self.extension.minutes if self.extension else None
        return ceil(self.assignment.minutes * (100 + self.extra_time) / 100) + (granted or 0)

    @property
    def attempts(self) -> int | None:
        if self.assignment.attempts is None:
            return None
        granted = self.extension.attempts if self.extension else None
        return self.assignment.attempts + (granted or 0)

    @cached_property
    def due(self) -> datetime | None:
        usual = self._section_due or self.assignment.due
        if usual is None:
            return None
        return max(usual, self._extended_due or usual) + self._added_time

    @cached_property
    def closes(self) -> datetime | None:
        """Nothing can be begun after it. Releasing the answers closes it too, except under an extension."""
        return self._closing(self.assignment.released)

    def is_late(self, when: datetime) -> bool:
        """Work is late only if it came after today's due date, and after the one that held when it was done."""
        if self.due is None or when <= self.due:
            return False
        due_then = next((due for until, due in self.past_due_dates if when <= until), self.due)
        return due_then is not None and when > due_then

    def deadline(self, started: datetime, paused: timedelta = timedelta()) -> datetime | None:
        """An attempt that is running when the answers are released still has the student's extra time."""
        released = self.assignment.released
        closes = self._closing(released + self._added_time) if released and started < released else self.closes
        limit = started + paused + timedelta(minutes=self.minutes) if self.minutes else None
        return min(filter(None, [limit, closes]), default=None)

    def _closing(self, released: datetime | None) -> datetime | None:
        ends = [each + self._added_time for each in (self._end_of_work, self._set_release) if each]
        usual = min(filter(None, [*ends, released]), default=None)
        return max(usual, self._extended_due + self._added_time) if usual and self._extended_due else usual

    @property
    def _end_of_work(self) -> datetime | None:
        """A section has as long for late work as the class has."""
        assignment = self.assignment
        if not assignment.late_credit:
            return self._section_due or assignment.due
        if assignment.late_until and assignment.due and self._section_due:
            return self._section_due + (assignment.late_until - assignment.due)
        return assignment.late_until

    @property
    def _set_release(self) -> datetime | None:
        """The set time for the answers ends all work, but waits for a section's due date."""
        release_at = self.assignment.release_at
        return release_at and max(release_at, self._section_due or release_at)

    @property
    def _section_due(self) -> datetime | None:
        return self.section_dates.due if self.section_dates else None

    @property
    def _extended_due(self) -> datetime | None:
        return self.extension.due if self.extension else None

    @property
    def _added_time(self) -> timedelta:
        """Extra time moves the dates too. Else it would be of no use in a quiz that closes with the class period."""
        return timedelta(minutes=(self.minutes or 0) - (self.assignment.minutes or 0))
