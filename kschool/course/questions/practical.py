"""Questions in which the student changes a cluster, and is judged by goals and the rules of the game."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from kschool.course.changes import Changes, makes_mistake
from kschool.course.goals import Goal
from kschool.course.judging import Judgement, judge
from kschool.course.missed_goals import account
from kschool.course.prose import Prose
from kschool.course.questions.base import GoalView, Question, View
from kschool.course.reading import Fields, Value
from kschool.course.results import Answer, GoalResult, Replay, Result, scored
from kschool.course.rules import Allowed, Operation, WriteClassifier
from kschool.course.rules.recording import RecordingSimulation, created
from kschool.course.rules.restoring import Name
from kschool.course.ties import Branch, Branches
from kschool.course.variants import Variant
from kschool.course.wording import code, remark
from kschool.engine.caching import memoized_property
from kschool.engine.cluster import Change, Cluster, Key
from kschool.engine.limits import Limit
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem
from kschool.engine.steps import Apply, Command, Edit, Step


class ReferenceAnswer(NamedTuple):
    """An answer that the author wrote."""

    answer: Answer
    source: Value


class Mistake(NamedTuple):
    name: str
    feedback: Prose
    answer: Answer
    source: Value


class Skipped(NamedTuple):
    """A step that was refused, and the rules that it would have broken."""

    step: Step
    broken: tuple[Operation, ...]


class Evaluation(NamedTuple):
    """An evaluation says what an answer does. Goals are judged only if nothing was refused and no rule broken."""

    refused: tuple[Problem, ...] = ()
    broken: tuple[Operation, ...] = ()
    judgements: tuple[Judgement, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    steps: tuple[Step, ...] = ()
    """The answer's commands that were not skipped."""

    @property
    def met(self) -> frozenset[int]:
        return goals_met(self.judgements)

    @property
    def attempted(self) -> frozenset[Operation]:
        return frozenset(operation for step in self.skipped for operation in step.broken)

    @property
    def passed(self) -> bool:
        return bool(self.judgements) and all(judgement.met for judgement in self.judgements)

    @property
    def behaviour(self) -> Hashable:
        """The behaviour is equal for answers that go wrong in the same way, however they are written."""
        refused = frozenset((str(problem.code), problem.path[-1:]) for problem in self.refused)
        return refused, self.attempted.union(self.broken), tuple(judgement.failures for judgement in self.judgements)


def goals_met(judgements: Iterable[Judgement]) -> frozenset[int]:
    return frozenset(index for index, judgement in enumerate(judgements) if judgement.met)


class Practical(Question):
    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        self.allowed = Allowed.read(fields.each("may"))
        self.asks_for = fields.each("asks_for")
        self.claims = self.goals = [goal.read(lambda each: Goal(each, self.files)) for goal in fields["goals"].items()]
        if not self.goals:
            fields["goals"].refuse(str(_("An exercise needs a goal.")))
        self.reference_answers = [ReferenceAnswer(self.read_answer(fields["solution"], None), fields["solution"])]
        self.reference_answers += [
            ReferenceAnswer(self.read_answer(each, self.solution), each) for each in fields.each("also_right")
        ]
        self.mistakes = [
            value.read(self._read_mistake)._replace(name=name) for name, value in fields.entries("mistakes").items()
        ]

    @abstractmethod
    def read_answer(self, value: Value, solution: Answer | None) -> Answer: ...

    @property
    @abstractmethod
    def starter(self) -> Answer: ...

    @abstractmethod
    def evaluate(self, answer: Answer, *, explore: bool = True) -> Evaluation: ...

    @abstractmethod
    def changes(self, answer: Answer) -> Changes:
        """What the answer changes, however it is written."""

    @abstractmethod
    def thoughtless_answers(self) -> Iterator[Answer]:
        """Answers, besides the starter, that anyone could give without understanding the task."""

    def forms_of(self, mistake: Mistake) -> Iterator[Answer]:
        """The answers that stand for a known mistake."""
        yield mistake.answer

    def meaning(self, answer: Answer) -> str:
        """Answers with the same meaning meet the same goals and break the same rules."""
        return repr(answer)

    def unreadable(self, answer: Answer) -> list[Problem]:
        return []

    @property
    def solution(self) -> Answer:
        return self.reference_answers[0].answer

    def build_view(self) -> View:
        goals = tuple(map(GoalView.of, self.goals))
        return replace(super().build_view(), goals=goals, rules=self.allowed.statements)

    def grade(self, answer: Answer, *, explore: bool = True) -> Result:
        """Without `explore`, ties fall one way, no mistake is looked up and any goal scores: for live feedback only."""
        self.enforce_limits(answer)
        unjudged = tuple(GoalResult(goal.say, goal.points) for goal in self.goals)
        if problems := self.unreadable(answer):
            return Result("unreadable", goals=unjudged, problems=tuple(map(remark, problems)))
        evaluation = self.evaluate(answer, explore=explore)
        score = self.score(evaluation) if explore else self._share(evaluation.met, frozenset())
        mistake = self._mistake_made(answer, evaluation) if explore and not evaluation.passed else None
        sampled = any(judgement.sampled for judgement in evaluation.judgements)
        feedback = []
        if evaluation.passed and explore:
            feedback.append(self.why)
        elif mistake:
            feedback.append(mistake.feedback)
        if not score and evaluation.met:
            note = _("No points yet: the goals that you have met so far can be met without solving the task.")
            feedback.append(Prose.said(note))
        if sampled:
            note = _("Ties could fall in too many ways to try them all, so a fixed sample was tried.")
            feedback.append(Prose.said(note))
        counted = replace(answer, steps=evaluation.steps)
        goals = tuple(
            self._goal_result(goal, judgement, counted, explain=explore and not mistake)
            for goal, judgement in zip(self.goals, evaluation.judgements, strict=False)
        )
        return scored(
            score,
            goals=goals or unjudged,
            broken=tuple(map(self.allowed.violation_message, evaluation.broken)),
            skipped=tuple(self._refusal(*each) for each in evaluation.skipped),
            problems=tuple(map(remark, evaluation.refused)),
            feedback=tuple(feedback),
            mistake=mistake.name if mistake else "",
            sampled=sampled,
        )

    def judgements(
        self, answer: Answer, *, explore: bool, ran: RecordingSimulation | None = None
    ) -> tuple[Judgement, ...]:
        """The goals are judged whatever the rules say. `ran` is one run of the answer, if the caller has made it."""
        scheduler, steps = self.script(answer)
        known = Branches([Branch(ran, {})]) if ran and not explore else None
        return judge(self.goals, self.branches(scheduler), steps, explore=explore, ran=known)

    def operations(self, scheduler: str, writes: Sequence[Change], end: Cluster) -> list[tuple[Key, Operation]]:
        return list(WriteClassifier(self.start(scheduler).cluster, *self.created_objects).operations(writes, end))

    def score(self, evaluation: Evaluation) -> float:
        """An answer earns only what it does better than the starter, and than each thoughtless answer."""
        share = self._share(evaluation.met, self._met_at_the_start)
        if share in (0, 1):
            return share
        return min([share, *(self._share(evaluation.met, free) for free in self._met_without_thought)])

    def _share(self, met: frozenset[int], free: frozenset[int]) -> float:
        """A goal that comes free earns nothing, but to miss it still costs its points."""
        earned = sum(self.goals[index].points for index in met - free)
        missed = sum(goal.points for index, goal in enumerate(self.goals) if index not in met)
        return earned / (earned + missed) if missed else 1

    @memoized_property
    def originals(self) -> dict[Name, Json]:
        """Each object is as the scene or the starter writes it or, failing those, as the solution does."""
        found: dict[Name, Json] = {}
        for files in (self.files | self.solution.files, self.files):
            scheduler, steps = self.applying(files)
            simulation = self.start(scheduler).fork()
            simulation.record(steps)
            found |= {(key.kind, key.name): each.document.manifest for key, each in simulation.cluster.sources.items()}
        return found

    @memoized_property
    def created_objects(self) -> tuple[dict[Key, Json], dict[Key, Json]]:
        """The objects that the starter's files create, and those that the solution's do."""

        def created_by(files: dict[str, str]) -> dict[Key, Json]:
            scheduler, steps = self.applying(files)
            return created(self.start(scheduler).fork().record(steps)[0])

        return created_by(self.files), created_by(self.files | self.solution.files)

    @memoized_property
    def _met_at_the_start(self) -> frozenset[int]:
        """A starter that is refused leaves the cluster as it was."""
        untouched = self.branches(self.script(self.starter).scheduler)
        judgements = self.evaluate(self.starter).judgements or judge(self.goals, untouched, (), explore=True)
        return goals_met(judgements)

    @memoized_property
    def _met_without_thought(self) -> set[frozenset[int]]:
        """Where taking a rule out is the whole solution, it is not thoughtless."""
        found = {goals_met(self.judgements(answer, explore=True)) for answer in self.thoughtless_answers()}
        return {met for met in found if len(met) < len(self.goals)}

    @memoized_property
    def mistake_behaviours(self) -> dict[str, tuple[Hashable, frozenset[Operation]]]:
        """Each mistake has its behaviour, and the operations for which its commands are refused."""
        evaluations = {mistake.name: self.evaluate(mistake.answer) for mistake in self.mistakes}
        return {name: (each.behaviour, each.attempted) for name, each in evaluations.items()}

    def _mistake_made(self, answer: Answer, evaluation: Evaluation) -> Mistake | None:
        """To make a mistake, an answer must have both its effect and its cause."""
        for mistake in self.mistakes:
            behaviour, attempted = self.mistake_behaviours[mistake.name]
            if behaviour != (evaluation if attempted else evaluation._replace(skipped=())).behaviour:
                continue
            made, solved = self.changes(answer), self.changes(self.solution)
            if any(makes_mistake(made, self.changes(form), solved) for form in self.forms_of(mistake)):
                return mistake
        return None

    def _refusal(self, step: Step, broken: Sequence[Operation]) -> Prose:
        line = step.line.partition("\n")[0] if isinstance(step, Command) else "kubectl apply"
        message = _("{command} was refused, and changed nothing. {rule}")
        return Prose.said(message, command=code(line), rule=self.allowed.violation_message(broken[0]))

    def _read_mistake(self, fields: Fields) -> Mistake:
        return Mistake("", fields["say"].prose(), self.read_answer(fields["answer"], self.solution), fields.value)

    def _goal_result(self, goal: Goal, judgement: Judgement, answer: Answer, *, explain: bool) -> GoalResult:
        if judgement.met:
            return GoalResult(goal.say, goal.points, met=True)
        scheduler, steps = self.script(answer)
        case = judgement.case
        replay = Replay(scheduler, (*self.scene.setup, *case.before, *steps, *case.after), judgement.picks)
        instead, because = account(goal, judgement, explain=explain)
        return GoalResult(goal.say, goal.points, False, instead, judgement.by_luck, replay, because)

    @staticmethod
    def enforce_limits(answer: Answer) -> None:
        Limit.STEPS.enforce(len(answer.steps))
        texts = list(answer.files.values())
        for step in answer.steps:
            texts += [step.text] if isinstance(step, Apply | Edit) else []
            texts += [step.line, *step.files.values()] if isinstance(step, Command) else []
        for text in texts:
            Limit.FILE_BYTES.enforce_size(text)
