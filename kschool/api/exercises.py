"""The installed course's exercises: list them, read one, grade an answer. Nothing is stored."""

from http import HTTPStatus
from typing import Annotated

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from ninja import Field, Query, Router, Schema
from pydantic import BeforeValidator, ConfigDict, ValidationError

from kschool.api import scenario, schemas
from kschool.course import results
from kschool.course.catalog import installed
from kschool.course.exercise import Exercise
from kschool.course.prose import Prose
from kschool.course.questions.predict import node_named
from kschool.course.results import Answer
from kschool.engine.kubectl import split
from kschool.engine.limits import Limit
from kschool.engine.steps import SAME_SHELL, Command, Step, Wait
from kschool.learn.grading import evaluate
from kschool.learn.withholding import withheld_from
from kschool.site.errors import error_response

router = Router(tags=["exercises"])


class Seeded(Schema):
    seed: int = Field(0, ge=0, lt=2**31, description="Picks the variant. 0 is the exercise as written.")


class Listed(Schema):
    id: str
    type: str
    title: Prose


class Given(Seeded):
    model_config = ConfigDict(extra="forbid")

    seed: Annotated[int, Field(strict=True, ge=0, lt=2**31), BeforeValidator(scenario.whole)] = 0
    files: dict[str, str] = Field({}, description="For `yaml`, the edited files. For `kubectl`, files to read.")
    commands: list[str | scenario.Seconds] = Field(
        [], max_length=Limit.STEPS.value, description="For `kubectl`: commands, and numbers of seconds to wait."
    )
    picked: list[str] = Field([], max_length=100, description="A node, `Pending`, or the ids of options.")


@router.get("/exercises", summary="List the lessons' exercises", operation_id="list_exercises", response=list[Listed])
def list_exercises(request: HttpRequest) -> list[Listed]:
    exercises = _offered().values()
    withheld = withheld_from(request, exercises)
    return [Listed(id=each.id, type=each.type, title=each.title) for each in exercises if each.uid not in withheld]


@router.get(
    "/exercises/{lesson}/{name}",
    summary="Read an exercise",
    operation_id="get_exercise",
    response={200: dict[str, object], frozenset({404, 422}): schemas.Error},
)
def get_exercise(request: HttpRequest, lesson: str, name: str, asked: Query[Seeded]) -> HttpResponse:
    """What a student sees before answering: no solution, key or hint."""
    exercise = _find(request, lesson, name)
    return JsonResponse({"id": exercise.id, "seed": asked.seed, **results.dump(exercise.question(asked.seed).view)})


@router.post(
    "/exercises/{lesson}/{name}/grade",
    summary="Grade an answer",
    operation_id="grade_answer",
    response={200: dict[str, object], frozenset({404, 413, 422, 503}): schemas.Error},
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": Given.json_schema()}}}},
)
def grade_answer(request: HttpRequest, lesson: str, name: str) -> HttpResponse:
    """`status` is `passed`, `partial`, `failed` or `unreadable`, and `score` runs from 0 to 1."""
    exercise = _find(request, lesson, name)
    try:
        given = Given.model_validate_json(request.body.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, scenario.describe(error))
    known = exercise.question(given.seed).view.files
    unknown = sorted(given.files.keys() - known.keys())
    if exercise.type == "yaml" and unknown:
        message = _("The exercise has no file `{name}`.").format(name=unknown[0])
        return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, message)
    files = known | given.files
    steps = tuple(step for each in given.commands for step in _steps(each, files))
    answer = Answer(given.files, steps, tuple(map(node_named, given.picked)))
    return JsonResponse(results.dump(evaluate(exercise, exercise.variant(given.seed), answer, request)))


def _steps(command: str | int, files: dict[str, str]) -> list[Step]:
    """As in the terminal, each line of a text is a step, which is taken or refused by itself."""
    if isinstance(command, int):
        return [Wait(command)]
    return [Command(line, files, SAME_SHELL) for line in split(command)]


def _offered() -> dict[str, Exercise]:
    """The quizzes' own questions are left out: grading one of those has to spend an attempt."""
    return {exercise.id: exercise for lesson in installed().lessons.values() for exercise in lesson.exercises}


def _find(request: HttpRequest, lesson: str, name: str) -> Exercise:
    exercise = _offered().get(f"{lesson}/{name}")
    if exercise is None or withheld_from(request, [exercise]):
        raise Http404
    return exercise
