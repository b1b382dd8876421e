"""What docs/grades.md and the instructor's guide say, and nothing else: it imports nothing of kschool.

Time is a number of minutes. kschool works lateness out afresh from stored dates, whereas this model notes on each piece
of work whether it was on time when it was done. Dates enter in `Assignment.due` and `closes` alone, and marks are
added up in `Klass.total` alone.
"""

from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, inf
from typing import NamedTuple

NEVER = inf
WHOLE = "the whole mark"


class Question(NamedTuple):
    """One version of an exercise. Students see its wording and its scene, but not its key."""

    key: str
    wording: int = 0
    scene: int = 0


class Mark(NamedTuple):
    state: str
    points: Fraction | None = None
    late: bool = False
    earned: dict | None = None


@dataclass
class Answer:
    asked: Question
    pick: str
    when: int
    was_on_time: bool
    score: int = 0

    def __post_init__(self):
        self.score = int(self.pick == self.asked.key)

    def regrade(self, fixed):
        score = int(self.pick == fixed.key)
        if fixed.scene == self.asked.scene:
            self.score = score if fixed.wording == self.asked.wording else max(score, self.score)


@dataclass
class Attempt:
    started: int
    ends: float
    questions: dict
    picks: dict = field(default_factory=dict)
    answers: dict | None = None
    """They are there once it has ended."""
    paused: int = 0


@dataclass
class Student:
    name: str
    extra_time: int = 0
    section: str = ""


@dataclass
class Extension:
    due: float = -inf
    minutes: int = 0
    attempts: int = 0


@dataclass
class Work:
    """All that one student has in one assignment."""

    student: Student
    extension: Extension = field(default_factory=Extension)
    attempts: list = field(default_factory=list)
    checks: dict = field(default_factory=dict)
    overrides: dict = field(default_factory=dict)
    gave_up_attempts: bool = False
    optional: set = field(default_factory=set)
    """A lesson gained or lost these exercises after the student had begun it."""

    @property
    def running(self):
        return next((each for each in self.attempts if each.answers is None), None)


class Klass:
    def __init__(self, names):
        self.now = 0
        self.students = {name: Student(name) for name in names}
        self.assignments = {}
        self.total_out_of, self.drop_lowest, self.absence_is_zero = None, 0, False

    def wait(self, minutes):
        self.now += minutes
        for assignment in self.assignments.values():
            for work in assignment.works.values():
                if work.running and work.running.ends <= self.now:
                    assignment.end(work, work.running.ends)

    def set_extra_time(self, name, share):
        with self.changing():
            self.students[name].extra_time = share

    def set_section(self, name, section):
        with self.changing():
            self.students[name].section = section

    @contextmanager
    def changing(self):
        """Running clocks follow the change. One that it stops was done under the dates from before it."""
        running = [
            (assignment, work, self.now <= assignment.due(work))
            for assignment in self.assignments.values()
            for work in assignment.works.values()
            if work.running
        ]
        yield
        for assignment, work, is_on_time in running:
            work.running.ends = assignment.deadline(work, work.running)
            if work.running.ends <= self.now:
                assignment.end(work, self.now, is_on_time)

    def marks(self, name):
        return [assignment.mark(assignment.works[name]) for assignment in self.assignments.values()]

    def total(self, name):
        """The assignments that may be dropped keep their joint weight, at the average of those that stay."""
        marks = dict(zip(self.assignments.values(), self.marks(name), strict=True))
        if all(mark.points is None for mark in marks.values()):
            return None
        share = {each: Fraction(mark.points or 0) / each.out_of for each, mark in marks.items()}
        group = sorted(self.droppable, key=lambda each: (share[each], -each.weight))
        kept = group[self.drop_lowest :]
        earned = sum(share[each] * each.weight for each in marks if each not in group)
        if group:
            average = sum(share[each] * each.weight for each in kept) / sum(each.weight for each in kept)
            earned += average * sum(each.weight for each in group)
        return earned * self.out_of / (sum(each.weight for each in marks) or 1)

    @property
    def droppable(self):
        return [each for each in self.assignments.values() if each.may_be_dropped and each.weight]

    @property
    def out_of(self):
        return self.total_out_of or sum(assignment.weight for assignment in self.assignments.values())


class Assignment:
    def __init__(self, klass, questions, settings):
        self.klass, self.questions, self.settings = klass, dict(questions), settings
        self.works = {name: Work(student) for name, student in klass.students.items()}
        self.credit, self.released = settings["late_credit"], NEVER
        self.points, self.given_weight, self.may_be_dropped, self.section_dues = {}, None, True, {}

    def worth(self, name):
        return self.points.get(name, 1)

    @property
    def out_of(self):
        return sum(map(self.worth, self.questions))

    @property
    def weight(self):
        return self.out_of if self.given_weight is None else self.given_weight

    # A student's dates

    def added_time(self, work):
        limit = self.settings["minutes"]
        return ceil(limit * work.student.extra_time / 100) + work.extension.minutes if limit else 0

    def usual_due(self, work):
        return self.section_dues.get(work.student.section, self.settings["due"])

    def due(self, work):
        return max(self.usual_due(work), work.extension.due) + self.added_time(work)

    def closes(self, work, release_delay=0):
        added = self.added_time(work)
        late_window = self.settings["late_until"] - self.settings["due"] if self.settings["late_credit"] else 0
        end = self.usual_due(work) + late_window
        return max(min(end + added, self.released + release_delay), work.extension.due + added)

    def deadline(self, work, attempt):
        added = self.added_time(work)
        limit = attempt.started + attempt.paused + (self.settings["minutes"] or inf) + added
        return min(limit, self.closes(work, added if attempt.started < self.released else 0))

    def allowed(self, work):
        return (self.settings["attempts"] or inf) + work.extension.attempts

    def can_start(self, work):
        return not work.running and self.klass.now < self.closes(work) and self.has_attempt_left(work)

    def can_answer(self, work):
        return bool(work.running) or self.can_start(work)

    # What students do

    def start(self, work):
        attempt = Attempt(self.klass.now, NEVER, dict(self.questions))
        attempt.ends = self.deadline(work, attempt)
        work.attempts.append(attempt)

    def end(self, work, when, was_on_time=None):
        attempt = work.running
        was_on_time = when <= self.due(work) if was_on_time is None else was_on_time
        attempt.ends = when
        attempt.answers = {
            name: [Answer(attempt.questions[name], pick, when, was_on_time)] for name, pick in attempt.picks.items()
        }

    # What instructors do

    def change(self, settings):
        moved = [settings[name] for name in ("due", "late_until") if settings[name] != self.settings[name]]
        with self.klass.changing():
            if any(self.klass.now < date < NEVER for date in moved):
                self.released = NEVER
            self.settings, self.credit = settings, settings["late_credit"] or self.credit

    def set_section_due(self, section, due):
        """Without one, the section has the class's date again."""
        with self.klass.changing():
            if due != self.section_dues.pop(section, None) and due is not None and due > self.klass.now:
                self.released = NEVER
            if due is not None:
                self.section_dues[section] = due

    def set_points(self, points):
        before = self.out_of
        self.points |= points
        for work in self.works.values():
            if WHOLE in work.overrides:
                work.overrides[WHOLE] *= Fraction(self.out_of, before)

    def release(self, *, undo):
        with self.klass.changing():
            self.released = NEVER if undo else min(self.released, self.klass.now)

    def grant(self, work, due, minutes, attempts):
        """The result says whether it is accepted."""
        usual = Work(Student("anyone", section=work.student.section))
        if due is not None and (due <= min(self.due(usual), self.closes(usual)) or due < work.extension.due):
            return False
        before, trial = self.mark(work), deepcopy(work)
        self._extend(trial, due, minutes, attempts)
        if not self.can_answer(trial) and self.mark(trial)[1:3] == before[1:3]:
            return False
        with self.klass.changing():
            self._extend(work, due, minutes, attempts)
        return True

    def _extend(self, work, due, minutes, attempts):
        old = work.extension
        work.extension = Extension(old.due if due is None else due, old.minutes + minutes, old.attempts + attempts)
        work.gave_up_attempts &= not attempts

    def withdraw(self, work):
        with self.klass.changing():
            work.extension = Extension()

    def regrade(self, questions):
        self.questions = dict(questions)
        for work in self.works.values():
            for answers in [work.checks, *(each.answers or {} for each in work.attempts)]:
                for name in answers.keys() & questions.keys():
                    for answer in answers[name]:
                        answer.regrade(questions[name])

    # How a mark comes about

    def mark(self, work):
        marks = self.candidates(work)
        counting = self.that_counts(marks, key=lambda mark: mark.points) if marks else None
        if WHOLE in work.overrides:
            return Mark("marked", work.overrides[WHOLE], False, counting and counting.earned)
        if counting:
            return counting
        if self.is_sitting(work):
            return Mark("sitting")
        now = self.klass.now + 0.5  # Marks are read between two actions.
        if now <= min(self.due(work), self.closes(work)):
            return Mark("waiting")
        return Mark("absent", Fraction(0) if self.klass.absence_is_zero else None)

    def that_counts(self, each, key):
        return max(each, key=key) if self.settings["counts"] == "best" else each[-1]

    def points_for(self, work, number, name, answers):
        """The result is the share of one exercise's points, or None without an answer, and whether they are late."""
        if (number, name) in work.overrides:
            return work.overrides[number, name], False
        worth = []
        for answer in answers.get(name, []):
            is_late = not answer.was_on_time and answer.when > self.due(work)
            worth.append((answer.score * Fraction(self.credit if is_late else 100, 100), is_late))
        return self.that_counts(worth, key=lambda each: each[0]) if worth else (None, False)

    def best_of(self, lines, optional):
        counting = {name: line for name, line in lines.items() if name not in optional}
        for name in sorted(lines, key=lambda name: (-(lines[name][0] or 0), name)):
            with_it = counting | {name: lines[name]}
            gain = self.added_up(with_it).points - self.added_up(counting).points if counting else 1
            if gain > 0 or (gain == 0 and name in self.questions):
                counting = with_it
        return self.added_up(counting)

    def added_up(self, lines):
        earned = {name: share and share * self.worth(name) for name, (share, _late) in lines.items()}
        points = Fraction(sum(each or 0 for each in earned.values())) * self.out_of / sum(map(self.worth, lines))
        return Mark("marked", points, any(late for _points, late in lines.values()), earned)


class Quiz(Assignment):
    def has_attempt_left(self, work):
        return not work.gave_up_attempts and len(work.attempts) < self.allowed(work)

    def is_sitting(self, work):
        return bool(work.attempts)

    def finish(self, work):
        if self.settings["answers"] == "finished" and work.attempts and self.can_start(work):
            work.gave_up_attempts = True

    def candidates(self, work):
        ended = [each for each in work.attempts if each.answers is not None]
        return [self._attempt_mark(work, number, attempt) for number, attempt in enumerate(ended, 1)]

    def _attempt_mark(self, work, number, attempt):
        lines = {name: self.points_for(work, number, name, attempt.answers) for name in sorted(attempt.questions)}
        return self.best_of(lines, lines.keys() - self.questions.keys())


class Lesson(Assignment):
    def has_attempt_left(self, work):
        return bool(self.settings["minutes"]) and not work.attempts

    def is_sitting(self, work):
        return False

    def can_check(self, work):
        return bool(work.running) if self.settings["minutes"] else self.klass.now < self.closes(work)

    def can_answer(self, work):
        return self.can_check(work) or self.can_start(work)

    def check(self, work, name, asked, pick):
        earlier = work.checks.setdefault(name, [])
        is_repeat = earlier and (earlier[-1].asked, earlier[-1].pick) == (asked, pick)
        is_final = any(each.score == 1 for each in earlier) or len(earlier) >= self.allowed(work)
        if self.can_check(work) and not is_repeat and not is_final:
            earlier.append(Answer(asked, pick, self.klass.now, self.klass.now <= self.due(work)))

    def _extend(self, work, due, minutes, attempts):
        super()._extend(work, due, minutes, attempts)
        if work.attempts and not work.running:
            stopped = work.attempts[0]
            resumed = Attempt(stopped.started, NEVER, {}, paused=stopped.paused + self.klass.now - stopped.ends)
            resumed.ends = self.deadline(work, resumed)
            if resumed.ends > self.klass.now:
                work.attempts = [resumed]

    def candidates(self, work):
        answered = {name for name in work.optional if work.checks.get(name)}
        lines = {name: self.points_for(work, 0, name, work.checks) for name in {*self.questions, *answered}}
        mark = self.best_of(lines, work.optional)
        return [mark] if any(points is not None for points in mark.earned.values()) else []

    def regrade(self, questions):
        for work in self.works.values():
            if any(work.checks.values()) or work.overrides.keys() - {WHOLE}:
                work.optional |= questions.keys() ^ self.questions.keys()
        super().regrade(questions)
