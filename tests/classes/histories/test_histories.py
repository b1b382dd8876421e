"""Random histories of a class leave the site with the marks of an independent model, wherever they are read.

`HISTORIES=300 pytest tests/classes/histories` runs more of them.
"""

import os
import sys
from datetime import timedelta
from fractions import Fraction
from functools import partial
from itertools import cycle

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from kschool.site.jobs import run_pending
from tests.classes.histories import agreement
from tests.classes.histories.model import NEVER, WHOLE, Extension, Klass, Lesson, Question, Quiz
from tests.classes.histories.pages import EPOCH, PICKS, PREDICTION, Site, Unit

NAMES = ("Ming", "Gang")
KINDS = {"quiz": Quiz, "lesson": Lesson}
QUESTIONS = {"first": Question("north"), "second": Question("north"), PREDICTION: Question("north")}
CHOICES = {
    "due": (3, -5, 10, 60, NEVER),
    "late_credit": (50, 0, 20),
    "late_until": (NEVER, 30),
    "minutes": (None, 5, 15),
    "attempts": (2, 1, None),
    "counts": ("best", "last"),
    "answers": ("closed", "finished"),
}
"""Each setting takes these values. A due date is counted from now, and the end of late work from the due date."""
EDITS = ("key", "wording", "key and wording", "remove", "add")


def with_changes(old, changes, now):
    """The result is settings that the form accepts."""
    new = old | changes
    if "due" in changes:
        new["due"] += now
    if "late_until" in changes:
        new["late_until"] += new["due"]
    if new["due"] == NEVER:
        new["late_credit"] = 0
    if not new["late_credit"] or new["late_until"] < new["due"]:
        new["late_until"] = NEVER
    return new


class Clock:
    minutes = 0

    def now(self):
        return EPOCH + timedelta(minutes=self.minutes)


kinds, names = st.sampled_from(list(KINDS)), st.sampled_from(NAMES)
values = {name: st.sampled_from(choices) for name, choices in CHOICES.items()}
picks = st.sampled_from((PICKS[0], *PICKS, None))


class History(RuleBasedStateMachine):
    """Each rule does one thing, on the site and in the model. A history keeps to one assignment for a while."""

    def __init__(self, clock):
        super().__init__()
        self.clock, clock.minutes = clock, 0
        self.savepoint = transaction.savepoint()
        self.site, self.klass = Site(NAMES), Klass(NAMES)
        self.units, self.published = {}, {}

    def teardown(self):
        try:
            if len(self.units) == len(KINDS) and sys.exception() is None:
                self.read_every_page()
        finally:
            transaction.savepoint_rollback(self.savepoint)

    @property
    def unit(self):
        return self.units[self.kind]

    @property
    def model(self):
        return self.klass.assignments[self.kind]

    def _student(self, name):
        return self.site.students[name], self.model.works[name]

    def _points(self):
        return {name: [mark.points for mark in self.klass.marks(name)] for name in NAMES}

    def _check_terms(self, name):
        student, work = self._student(name)
        agreement.of_the_terms(student, self.unit, self.model, work)

    def _shown_first(self, sent, before):
        """The form is accepted, and whoever's mark it alters was named before it was saved."""
        asked, accepted = sent
        assert accepted
        for name, points in self._points().items():
            self._check_terms(name)
            assert points == before[name] or (name in asked and "→" in asked)

    @initialize(kind=kinds, chosen=st.fixed_dictionaries(dict.fromkeys(KINDS, st.fixed_dictionaries(values))))
    def assign(self, kind, chosen):
        self.kind = kind
        for each, model in KINDS.items():
            terms = with_changes({}, chosen[each], 0)
            self.units[each] = Unit(self.site, each, QUESTIONS, terms)
            self.klass.assignments[each] = model(self.klass, QUESTIONS, terms)
            self.published[each] = dict(QUESTIONS)

    @invariant()
    def the_api_agrees_and_a_minute_passes(self):
        """Marks are read on the half minute, when the worker has graded what ended on the minute."""
        self.clock.minutes = self.klass.now + 0.5
        run_pending()
        agreement.of_the_api(self.site, self.klass)
        self.wait(1)

    @rule()
    def read_every_page(self):
        self.clock.minutes = self.klass.now + 0.5
        run_pending()
        agreement.of_the_gradebook(self.site, self.klass)
        agreement.of_the_exports(self.site, self.klass)
        agreement.of_the_students_pages(self.site, self.units, self.klass)

    @rule(minutes=st.sampled_from((4, 12, 45)))
    def wait(self, minutes):
        self.klass.wait(minutes)
        self.clock.minutes = self.klass.now

    @rule()
    def turn_to_the_other_assignment(self):
        self.kind = next(each for each in KINDS if each != self.kind)

    # Students

    @rule(name=names, answers=st.tuples(picks, picks, picks), hand_in=st.booleans())
    def work(self, name, answers, hand_in):
        student, work = self._student(name)
        can_start = self.model.can_start(work)
        student.start(self.unit.assignment, len(work.attempts) + 1)
        if can_start:
            self.model.start(work)
        if self.kind == "lesson":
            self._check(student, work, answers)
        elif work.attempts:
            self._sit(student, work, answers, hand_in)

    @rule(answers=st.tuples(picks, picks, picks))
    def the_whole_class_works(self, answers):
        for name, own in zip(NAMES, (answers, answers[::-1]), strict=True):
            self.work(name, own, hand_in=True)

    def _check(self, student, work, answers):
        for (exercise, newest), pick in zip(self.model.questions.items(), answers, strict=False):
            if pick:
                asked = self.unit.version_shown(student, exercise) or newest
                self.unit.answer(student, f"{self.unit.url}lesson/{exercise}/", "check", exercise, pick)
                self.model.check(work, exercise, asked, pick)

    def _sit(self, student, work, answers, hand_in):
        url = f"{self.unit.url}attempts/{len(work.attempts)}/"
        for exercise, pick in zip(work.attempts[-1].questions, answers, strict=False):
            if pick:
                self.unit.answer(student, student.question(url, f"quiz/{exercise}"), "save", exercise, pick)
                if work.running:
                    work.running.picks[exercise] = pick
        if hand_in:
            student.client.post(f"{url}summary/")
            if work.running:
                self.model.end(work, self.klass.now)

    @rule(name=names)
    def finish_the_quiz(self, name):
        quiz = self.klass.assignments["quiz"]
        self.site.students[name].client.post(f"{self.units['quiz'].url}finish/")
        quiz.finish(quiz.works[name])

    # Instructors

    @rule(changes=st.one_of(st.fixed_dictionaries({name: each}) for name, each in values.items()))
    def change_a_setting(self, changes):
        before, terms = self._points(), with_changes(self.model.settings, changes, self.klass.now)
        self.model.change(terms)
        self._shown_first(self.unit.change(terms), before)

    @rule(due=values["due"], late_credit=values["late_credit"])
    def change_the_late_terms(self, due, late_credit):
        self.change_a_setting({"due": due, "late_credit": late_credit})

    @rule(late_credit=st.sampled_from((50, 20)))
    def take_late_work_and_then_no_more(self, late_credit):
        self.change_a_setting({"due": -60, "late_credit": late_credit, "late_until": NEVER, "attempts": None})
        self.the_whole_class_works((PICKS[0],) * 3)
        self.the_api_agrees_and_a_minute_passes()
        self.change_a_setting({"late_credit": 0})

    @rule(points=st.tuples(*[st.sampled_from((3, 1, 2))] * 3))
    def set_points(self, points):
        before, given = self._points(), dict(zip(self.model.questions, cycle(points), strict=False))
        self.model.set_points(given)
        self._shown_first(self.unit.set_points(given), before)

    @rule(
        weight=st.sampled_from((30, 0, None)),
        may_be_dropped=st.sampled_from((True, True, False)),
        out_of=st.sampled_from((100, None)),
        drop=st.sampled_from((1, 0)),
        absence_is_zero=st.booleans(),
    )
    def weigh(self, weight, may_be_dropped, out_of, drop, absence_is_zero):
        klass = self.klass
        before = {name: klass.total(name) for name in NAMES}
        self.model.given_weight, self.model.may_be_dropped = weight, may_be_dropped
        klass.total_out_of, klass.absence_is_zero = out_of, absence_is_zero
        klass.drop_lowest = drop if len(klass.droppable) > drop else 0
        asked, accepted = self.site.weigh(klass, self.units)
        assert accepted
        for name in NAMES:
            assert klass.total(name) == before[name] or f"{name} Total" in asked

    @rule(name=names, section=st.sampled_from(("A", "B", "")))
    def move_to_a_section(self, name, section):
        before = self._points()
        self.klass.set_section(name, section)
        self._shown_first(self.site.edit_student(self.klass.students[name]), before)

    @rule(name=names, due=st.sampled_from((-20, 8, 90, None)))
    def give_a_section_its_due_date(self, name, due):
        student = self.klass.students[name]
        if not student.section:
            self.move_to_a_section(name, "A")
        before, due = self._points(), None if due is None else self.klass.now + due
        self.model.set_section_due(student.section, due)
        self._shown_first(self.unit.set_section_due(student.section, due), before)

    @rule(due=st.sampled_from((600, -600, NEVER)))
    def mistype_the_due_date_and_correct_it(self, due):
        right = self.model.settings
        self.change_a_setting({"due": due})
        self.the_api_agrees_and_a_minute_passes()
        self.change_a_setting(right | {"due": right["due"] - self.klass.now, "late_until": NEVER})

    @rule(name=names, due=st.sampled_from((20, None, -2)), minutes=st.sampled_from((10, 0, 1)), more=st.booleans())
    def grant(self, name, due, minutes, more):
        """The form offers only what the assignment limits."""
        (student, work), terms = self._student(name), self.model.settings
        ends = min(self.model.usual_due(work), self.model.released)
        due = None if due is None or ends == NEVER else self.klass.now + due
        minutes = minutes if terms["minutes"] else 0
        attempts = int(more and bool(terms["attempts"] or work.gave_up_attempts))
        if due is None and not minutes and not attempts:
            return
        asked, accepted = self.unit.grant(student, due, minutes, attempts)
        assert accepted == self.model.grant(work, due, minutes, attempts)
        assert bool(asked) == accepted
        self._check_terms(name)

    @rule(name=names, due=st.sampled_from((20, None)))
    def grant_twice(self, name, due):
        self.grant(name, due, minutes=10, more=True)
        self.the_api_agrees_and_a_minute_passes()
        self.grant(name, None, minutes=1, more=True)

    @rule()
    def withdraw(self):
        name = next((name for name, work in self.model.works.items() if work.extension != Extension()), None)
        if name:
            (student, work), before = self._student(name), self._points()
            self.model.withdraw(work)
            self._shown_first(self.unit.withdraw(student), before)

    @rule(name=names, share=st.sampled_from((50, 0, 300)))
    def set_extra_time(self, name, share):
        before = self._points()
        self.klass.set_extra_time(name, share)
        self._shown_first(self.site.edit_student(self.klass.students[name]), before)

    @rule()
    def release_or_undo_it(self):
        undo = self.model.released != NEVER
        self.model.release(undo=undo)
        assert self.unit.release(undo=undo)[1]

    @rule(due=values["due"])
    def release_and_move_the_due_date(self, due):
        self.release_or_undo_it()
        self.the_api_agrees_and_a_minute_passes()
        self.change_a_setting({"due": due})

    @rule(name=names, place=st.integers(0, 7), points=st.sampled_from((Fraction(3, 4), Fraction(0), None)))
    def override(self, name, place, points):
        """Without points, it takes an override back."""
        student, work = self._student(name)
        # An exercise that was added later has a line only while it counts for this student.
        lines = [(0, exercise) for exercise in self.model.questions if exercise not in work.optional]
        if self.kind == "quiz":
            lines = [
                (number, each) for number, mark in enumerate(self.model.candidates(work), 1) for each in mark.earned
            ]
        lines = [WHOLE, *lines]
        if points is None:
            lines = [each for each in lines if each in work.overrides] or lines
        line = lines[place % len(lines)]
        worth = 1 if line == WHOLE else self.model.worth(line[1])
        self.unit.override(student, points and points * worth, *(() if line == WHOLE else line))
        work.overrides[line] = points
        if points is None:
            del work.overrides[line]

    @rule(edit=st.sampled_from(EDITS), place=st.integers(0, 2), regrade=st.sampled_from((True, True, False)))
    def edit_and_publish(self, edit, place, regrade):
        questions = self.published[self.kind]
        name = list(questions)[place % len(questions)]
        if edit == "add":
            questions[f"added-{self.klass.now}"] = Question("north")
        elif edit != "remove":
            questions[name] = edited(name, questions[name], edit)
        elif len(questions) > 1:
            del questions[name]
        self.unit.publish(questions)
        if regrade:
            self.regrade()

    @rule()
    def regrade(self):
        run_pending()
        self.unit.regrade()
        self.model.regrade(self.published[self.kind])


def edited(name, question, edit):
    """A prediction's key follows from its scene, and a choice has no scene."""
    if "wording" in edit:
        question = question._replace(wording=question.wording + 1)
    if edit == "wording":
        return question
    other = next(each for each in PICKS if each != question.key)
    return question._replace(key=other, scene=question.scene + (name == PREDICTION))


@pytest.mark.usefixtures("db", "extras")
def test_every_page_agrees_with_the_model(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", clock.now)
    length = settings(
        max_examples=int(os.environ.get("HISTORIES", "16")), stateful_step_count=45, phases=[Phase.generate]
    )
    run_state_machine_as_test(lambda: History(clock), settings=length)


@pytest.mark.usefixtures("db", "extras")
@pytest.mark.parametrize("kind", KINDS)
def test_a_history_that_chance_seldom_writes(monkeypatch, kind):
    """A later section works within its own window for late work, which then closes, and the marks are weighted."""
    clock = Clock()
    monkeypatch.setattr(timezone, "now", clock.now)
    terms = {name: choices[0] for name, choices in CHOICES.items()} | {"late_until": 30}
    history = History(clock)
    history.assign(kind, dict.fromkeys(KINDS, terms))
    steps = [
        partial(history.give_a_section_its_due_date, "Ming", 8),
        partial(history.wait, 33),
        partial(history.the_whole_class_works, (PICKS[0],) * 3),
        partial(history.change_a_setting, {"late_credit": 0}),
        partial(history.weigh, 30, may_be_dropped=True, out_of=100, drop=1, absence_is_zero=True),
    ]
    for step in steps:
        step()
        history.the_api_agrees_and_a_minute_passes()
    history.teardown()

    assert history.klass.total("Ming") == 50
