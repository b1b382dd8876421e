"""A task and an activity's rules together decide what the student may do, and what they may see."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from kschool.course.answer_migration import migrate_answer
from kschool.course.prose import Prose
from kschool.course.questions.base import Option, Question, View
from kschool.course.questions.observed import Event, Observed
from kschool.learn.activity import Link, Rules, ScoreOverride
from kschool.learn.benches import PRACTICAL
from kschool.learn.grading import current_answer, saved_draft
from kschool.learn.models import Submission, Task
from kschool.learn.teaching import story_link


@dataclass
class TaskState:
    """Templates get this and not the question, so that nothing secret is printed before it is due."""

    task: Task
    rules: Rules

    @cached_property
    def view(self) -> View:
        return self.task.question.view

    @property
    def practical(self) -> bool:
        return self.view.type in PRACTICAL

    @property
    def needs_terminal(self) -> bool:
        """Commands are the answer, or apply it, or the task tells the student to run one."""
        return self.practical and (not self.view.live or "kubectl " in str(self.view.text))

    @property
    def needs_editor(self) -> bool:
        """A question without files would show only `cluster.yaml`, which the board draws."""
        return self.practical or bool(self.view.files or self.view.scheduler)

    @cached_property
    def submissions(self) -> list[Submission]:
        return self.task.submitted

    @property
    def closed(self) -> str:
        return self.rules.closed or (_("This has been handed in.") if self.task.handed_in else "")

    @property
    def shown(self) -> Submission | None:
        """The page shows this submission's result."""
        return self.submissions[-1] if self.submissions and self.rules.feedback else None

    @property
    def is_result_stale(self) -> bool:
        """The answer has changed since the result that the page shows."""
        if self.shown is None or not self.can_check:
            return False
        return current_answer(self.task) not in (None, self.shown.answer)

    @property
    def override(self) -> ScoreOverride | None:
        return self.rules.overrides.get(self.task.name) if self.rules.feedback else None

    @property
    def score(self) -> float | None:
        return self.override.score if self.override else self.task.score

    @cached_property
    def passed(self) -> bool:
        """A pass shows only where the student gets feedback."""
        return self.rules.feedback and self.task.passed

    @property
    def attempts_left(self) -> int | None:
        return None if self.rules.attempts is None else max(self.rules.attempts - len(self.submissions), 0)

    @property
    def locked(self) -> bool:
        """A locked pick can no longer change."""
        return bool(self.closed) or self.passed or self.attempts_left == 0

    @property
    def can_check(self) -> bool:
        is_open = not self.closed and self.attempts_left != 0
        return self.rules.checking and is_open and (self.practical or not self.passed)

    @property
    def solution_due(self) -> bool:
        if self.rules.answers == "finished":
            return self.passed or self.attempts_left == 0
        return self.rules.answers == "released" or (self.rules.answers == "earned" and self.passed)

    @property
    def outcome_due(self) -> bool:
        """In a question that asks what happens, the board shows it only once this is true."""
        return self.passed or self.solution_due

    @property
    def can_replay(self) -> bool:
        """A wrong prediction may be played out only where guessing on would give the answer anyway."""
        is_free = self.rules.checking and self.rules.attempts is None and self.rules.answers != "withheld"
        return bool(self.shown and self.view.cluster) and (self.practical or self.outcome_due or is_free)

    @property
    def events(self) -> list[Event]:
        """The board plays the first of these, so they are told only with the outcome."""
        return events_of(self.task.question) if self.outcome_due else []

    @property
    def teaching(self) -> Link | None:
        """After a miss of a generated question, this leads to the story that teaches its idea."""
        return story_link(self.task.skill, self.task.idea) if self.shown and not self.passed else None

    @property
    def replay_url(self) -> str:
        return f"?show={self.submissions[-1].number}"

    @property
    def hints(self) -> tuple[Prose, ...]:
        return self.task.question.hints[: self.task.hints] if self.rules.hints else ()

    @property
    def next_hint(self) -> int | None:
        """This is the number of the hint that can be opened, if any can."""
        offered = self.rules.hints and not (self.closed or self.passed or self.solution_due)
        return self.task.hints + 1 if offered and self.task.hints < self.view.hint_count else None

    @property
    def picked(self) -> tuple[str, ...]:
        """These options are ticked. Once that is final, they are the ones that were graded."""
        if self.locked and self.submissions:
            last = self.submissions[-1]
            answer = migrate_answer(last.answer, last.question, self.task.question)
        else:
            answer = saved_draft(self.task)
        return answer.picked if answer else ()

    @property
    def options(self) -> tuple[Option, ...]:
        if self.view.type == "order" and sorted(self.picked) == sorted(each.id for each in self.view.options):
            return options_named(self.view, self.picked)
        return self.view.options


def events_of(question: Question) -> list[Event]:
    return question.events if isinstance(question, Observed) else []


def options_named(view: View, ids: tuple[str, ...]) -> tuple[Option, ...]:
    by_id = {option.id: option for option in view.options}
    return tuple(by_id[each] for each in ids if each in by_id)
