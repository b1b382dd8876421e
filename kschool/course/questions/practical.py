"""Questions in which the student changes a cluster, and is judged by goals and the rules of the game."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from kschool.course.goals import Goal
from kschool.course.judging import Judgement, judge
from kschool.course.prose import Prose
from kschool.course.questions.base import GoalView, Question, View
from kschool.course.reading import Fields, Value
from kschool.course.results import Answer, GoalResult, Replay, Result, scored
from kschool.course.rules import Allowed, Operation, WriteClassifier
from kschool.course.rules.recording import created
from kschool.course.ties import Branch, Branches
from kschool.course.variants import Variant
from kschool.course.wording import remark
from kschool.engine.caching import memoized_property
from kschool.engine.cluster import Key
from kschool.engine.limits import Limit
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem
from kschool.engine.simulation import Outcome
from kschool.engine.steps import Apply, Command, Edit


class ReferenceAnswer(NamedTuple):
    """An answer that the author wrote."""

    answer: Answer
    source: Value


class Mistake(NamedTuple):
    name: str
    feedback: Prose
    answer: Answer
    source: Value


class Evaluation(NamedTuple):
    """An evaluation says what an answer does. Goals are judged only if nothing was refused and no rule broken."""

    refused: tuple[Problem, ...] = ()
    broken: tuple[Operation, ...] = ()
    judgements: tuple[Judgement, ...] = ()

    @property
    def passed(self) -> bool:
        return bool(self.judgements) and all(judgement.met for judgement in self.judgements)

    @property
    def behaviour(self) -> Hashable:
        """The behaviour is equal for answers that go wrong in the same way, however they are written."""
        refused = frozenset((str(problem.code), problem.path[-1:]) for problem in self.refused)
        return refused, frozenset(self.broken), tuple(judgement.failures for judgement in self.judgements)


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
    def refusals(self, answer: Answer, outcomes: Sequence[Outcome]) -> list[Problem]:
        """The errors that void the answer."""

    @abstractmethod
    def violations(self, answer: Answer, operations: Sequence[tuple[Key, Operation]]) -> Iterator[Operation]: ...

    def unreadable(self, answer: Answer) -> list[Problem]:
        return []

    @property
    def solution(self) -> Answer:
        return self.reference_answers[0].answer

    @property
    def view(self) -> View:
        goals = tuple(map(GoalView.of, self.goals))
        return replace(super().view, goals=goals, rules=self.allowed.statements)

    def grade(self, answer: Answer, *, explore: bool = True) -> Result:
        """Without `explore`, ties fall one way only and mistakes are not looked up: for live feedback, not grades."""
        self._enforce_limits(answer)
        unjudged = tuple(GoalResult(goal.say, goal.points) for goal in self.goals)
        if problems := self.unreadable(answer):
            return Result("unreadable", goals=unjudged, problems=tuple(map(remark, problems)))
        evaluation = self.evaluate(answer, explore=explore)
        score = self.score(evaluation)
        mistake = self._mistakes_by_behaviour.get(evaluation.behaviour) if explore and not evaluation.passed else None
        sampled = any(judgement.sampled for judgement in evaluation.judgements)
        feedback = []
        if evaluation.passed and explore:
            feedback.append(self.why)
        elif mistake:
            feedback.append(mistake.feedback)
        if not score and any(judgement.met for judgement in evaluation.judgements):
            feedback.append(Prose.said(_("Points count once you meet a goal that was not met at the start.")))
        if sampled:
            note = _("Ties could fall in too many ways to try them all, so a fixed sample was tried.")
            feedback.append(Prose.said(note))
        goals = zip(self.goals, evaluation.judgements, strict=False)
        return scored(
            score,
            goals=tuple(self._goal_result(goal, judgement, answer) for goal, judgement in goals) or unjudged,
            broken=tuple(operation.violation_message for operation in evaluation.broken),
            problems=tuple(map(remark, evaluation.refused)),
            feedback=tuple(feedback),
            mistake=mistake.name if mistake else "",
            sampled=sampled,
        )

    def evaluate(self, answer: Answer, *, explore: bool = True) -> Evaluation:
        scheduler, steps = self.script(answer)
        start = self.start(scheduler)
        simulation = start.fork()
        writes, outcomes = simulation.record(steps)
        if refused := self.refusals(answer, [start.start, *outcomes]):
            return Evaluation(refused=tuple(refused))
        operations = list(WriteClassifier(start.cluster, *self.created_objects).operations(writes, simulation.cluster))
        if broken := tuple(dict.fromkeys(self.violations(answer, operations))):
            return Evaluation(broken=broken)
        ran = None if explore else Branches([Branch(simulation, {})])
        return Evaluation(judgements=judge(self.goals, self.branches(scheduler), steps, explore=explore, ran=ran))

    def score(self, evaluation: Evaluation) -> float:
        """Goals that the starter already meets earn nothing by themselves."""
        met = [index for index, judgement in enumerate(evaluation.judgements) if judgement.met]
        if not met or not (evaluation.passed or set(met) - self._met_at_the_start):
            return 0
        return sum(self.goals[index].points for index in met) / sum(goal.points for goal in self.goals)

    @memoized_property
    def created_objects(self) -> tuple[dict[Key, Json], dict[Key, Json]]:
        """The objects that the starter's files create, and those that the solution's do."""

        def created_by(files: dict[str, str]) -> dict[Key, Json]:
            scheduler, steps = self.applying(files)
            return created(self.start(scheduler).fork().record(steps)[0])

        return created_by(self.files), created_by(self.files | self.solution.files)

    @memoized_property
    def _met_at_the_start(self) -> set[int]:
        """A starter that is refused leaves the cluster as it was."""
        untouched = self.branches(self.script(self.starter).scheduler)
        judgements = self.evaluate(self.starter).judgements or judge(self.goals, untouched, (), explore=True)
        return {index for index, judgement in enumerate(judgements) if judgement.met}

    @memoized_property
    def _mistakes_by_behaviour(self) -> dict[Hashable, Mistake]:
        return {self.evaluate(mistake.answer).behaviour: mistake for mistake in self.mistakes}

    def _read_mistake(self, fields: Fields) -> Mistake:
        return Mistake("", fields["say"].prose(), self.read_answer(fields["answer"], self.solution), fields.value)

    def _goal_result(self, goal: Goal, judgement: Judgement, answer: Answer) -> GoalResult:
        if judgement.met:
            return GoalResult(goal.say, goal.points, met=True)
        scheduler, steps = self.script(answer)
        case = judgement.case
        replay = Replay(scheduler, (*self.scene.setup, *case.before, *steps, *case.after), judgement.picks)
        return GoalResult(goal.say, goal.points, False, judgement.instead, judgement.by_luck, replay)

    @staticmethod
    def _enforce_limits(answer: Answer) -> None:
        Limit.STEPS.enforce(len(answer.steps))
        texts = list(answer.files.values())
        for step in answer.steps:
            texts += [step.text] if isinstance(step, Apply | Edit) else []
            texts += [step.line, *step.files.values()] if isinstance(step, Command) else []
        for text in texts:
            Limit.FILE_BYTES.enforce(len(text.encode(errors="replace")))
