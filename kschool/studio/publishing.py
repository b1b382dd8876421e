"""The checks of `kschool lessons check` on a draft, and the versions that passing them makes."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from kschool.course.catalog import Course
from kschool.course.checks import check_course, check_exercise, check_figure
from kschool.course.checks.near_misses import Review, review
from kschool.course.exercise import Exercise, too_large
from kschool.course.figures import ENDING, Figure
from kschool.course.lesson import Lesson
from kschool.course.reading import Fault
from kschool.course.results import engine_version
from kschool.course.screens import Folder, Recap, Story
from kschool.engine.limits import LimitExceeded
from kschool.site.offload import offload
from kschool.studio import library
from kschool.studio.document import Document
from kschool.studio.models import Draft, Edition, Version
from kschool.studio.outline import Outline, Part

MOST_SHOWN = 30
Route = list[tuple[str | int, int]]
"""A route leads to a place in the form. Each step has a name and a place, as a control may go by either."""
CHEATS = {
    "starter": _("A student who changes nothing gets points."),
    "empty": _("A student who empties the files gets points."),
    "zero-replicas": _("A student who sets `replicas: 0` gets points."),
    "node-name": _("A student who sets `nodeName`, and so skips the scheduler, gets points."),
    "hostname": _("A student who picks the node by its name gets points."),
    "tolerate-everything": _("A student who tolerates every taint gets points."),
    "no-requests": _("A student who deletes the requests gets points."),
    "system-priority": _("A student who takes a system priority class gets points."),
    "other-scheduler": _("A student who names a scheduler that does not exist gets points."),
    "relabel": _("A student who gives every node the wanted labels gets points."),
    "untaint": _("A student who removes the taints gets points."),
    "delete-obstacle": _("A student who deletes what is in the way gets points."),
}


class Problem(NamedTuple):
    file: str
    line: int
    message: str
    cheat: str
    """A description of the cheat that still scores, if that is the problem."""
    route: Route


def problems(request: HttpRequest, faults: list[Fault], texts: Mapping[str, str]) -> list[Problem]:
    """The first few problems, which are all that anybody reads."""
    places = [(fault.file.rpartition("/")[2], fault.line) for fault in faults[:MOST_SHOWN]]
    routes = offload(request, _routes, places, {file: texts.get(file, "") for file, _line in places})
    return [
        Problem(file, line, fault.message, str(CHEATS.get(fault.cheat, "")), route)
        for (file, line), fault, route in zip(places, faults, routes, strict=False)
    ]


def loads(request: HttpRequest, name: str, text: str) -> bool:
    """An exercise or a figure loads if it can be shown, whether or not it passes the check."""
    try:
        offload(request, _load, name, text)
    except (Fault, LimitExceeded):
        return False
    return True


def proof_of(text: str, languages: tuple[str, ...]) -> str:
    return hashlib.sha256(f"{engine_version()} {languages} {text}".encode()).hexdigest()


def check_file(request: HttpRequest, draft: Draft, name: str) -> list[Fault]:
    folder, outline = draft.folder, Outline(draft.folder)
    unlisted = [part for part in outline.parts if not part.path and (name == outline.index or name in part.files)]
    left_out = [Fault(folder.locate(name), 1, _left_out(part, outline)) for part in unlisted]
    if name != outline.index and not name.endswith(".md"):
        return _proof_faults(request, draft, name) + left_out
    faults = [fault for fault in _unit_faults(request, draft) if fault.file == folder.locate(name)]
    return faults + left_out if name == outline.index else faults


def _left_out(part: Part, outline: Outline) -> str:
    if outline.is_quiz:
        return _("`{name}` is in no pool, so no student gets it. Put it in one, or delete it.").format(name=part.name)
    return _("`{name}` is not among the screens. Add it, or delete it.").format(name=part.name)


def _proof_faults(request: HttpRequest, draft: Draft, name: str) -> list[Fault]:
    """An exercise or a figure that has passed is not proved again until it changes."""
    folder, outline = draft.folder, Outline(draft.folder)
    proof, stored = proof_of(folder.files[name], outline.languages), draft.files.filter(name=name)
    if stored.filter(proved=proof).exists():
        return []
    text, file = folder.files[name], folder.locate(name)
    try:
        if name.endswith(ENDING):
            faults = offload(request, check_figure, Figure(text, file), outline.languages)
        else:
            faults = offload(request, check_exercise, Exercise(name, text, file), outline.languages)
    except LimitExceeded as error:
        return [too_large(file, error)]
    if not faults:
        stored.update(proved=proof)
    return faults


def near_misses(request: HttpRequest, text: str) -> Review:
    """The exercise has passed the check. Its near misses do not hold back publishing."""
    try:
        return offload(request, review, Exercise("", text))
    except LimitExceeded:
        return Review(out_of_work=True)


def publish(request: HttpRequest, draft: Draft) -> Version | list[Fault]:
    """What was checked is what is published, even if another tab is typing. With no change, there is no new version."""
    course, faults = Course([draft.folder]), _unit_faults(request, draft)
    names = [f"{name.partition('/')[2]}.yaml" for name in course.exercises]
    names += (story + ENDING for lesson in course.lessons.values() for story in lesson.figures)
    for name in names:
        if len(faults) < MOST_SHOWN:
            faults += _proof_faults(request, draft, name)
    if faults:
        return faults
    unit = course.lessons.get(draft.name) or course.quizzes[draft.name]
    edition = Edition.of(unit, library.exercises_for(draft.owner), draft.owner)
    with transaction.atomic():
        draft.touch()
        latest = draft.latest
        if latest and latest.edition == edition:
            return latest
        return draft.versions.create(number=latest.number + 1 if latest else 1, edition=edition)


def _unit_faults(request: HttpRequest, draft: Draft) -> list[Fault]:
    """The draft's faults, but for those inside its exercises and figures."""
    units = library.units_for(draft.owner)
    known = {each.id: replace(each, text="") for unit in units for each in unit.exercises}
    numbers = {unit.number for unit in units if isinstance(unit, Lesson)}
    try:
        return offload(request, _check_without_exercises, draft.folder, known, numbers)
    except LimitExceeded as error:
        return [too_large(draft.folder.locate(draft.kind.index), error)]


def _check_without_exercises(folder: Folder, known: Mapping[str, Exercise], numbers: set[int | None]) -> list[Fault]:
    """A fault in a story's words is reported on the index's line for it, and is moved to the story's own file."""
    course, outline = Course([folder]), Outline(folder)
    screens = [screen for lesson in course.lessons.values() for screen in lesson.screens]
    files = {part.name: folder.locate(part.files[0]) for part in outline.parts if part.files}
    stories = {
        (folder.locate(outline.index), screen.source.line): files[screen.id]
        for screen in screens
        if isinstance(screen, Story) and not screen.board and not (isinstance(screen, Recap) and screen.example)
    }
    faults = []
    for fault in check_course(course, known, variants=0, numbers=numbers).faults:
        story = stories.get((fault.file, fault.line))
        faults.append(replace(fault, file=story, line=1) if story else fault)
    return faults


def _load(name: str, text: str) -> None:
    if name.endswith(ENDING):
        figure = Figure(text)
        figure.at(figure.start)
    else:
        Exercise("", text).question()


def _routes(places: list[tuple[str, int]], texts: Mapping[str, str]) -> list[Route]:
    documents = {}
    for file, text in texts.items():
        with suppress(Fault):
            documents[file] = Document(text)
    return [_route(documents[file], line) if file in documents else [] for file, line in places]


def _route(document: Document, line: int) -> Route:
    """The route leads to the first value on the line."""
    path = next((path for path, value in document.walk() if path and value.line == line), ())
    return [
        (part, part if isinstance(part, int) else list(document.get(*path[:depth])).index(part))
        for depth, part in enumerate(path)
    ]
