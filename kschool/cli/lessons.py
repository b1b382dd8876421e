"""`kschool lessons check` and `kschool lessons export`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext as _

from kschool.cli.console import Failure
from kschool.course.catalog import Course, folders_in, installed_folders
from kschool.course.checks import check_course
from kschool.course.export import Export, figure_scenarios, scenarios
from kschool.course.reading import Fault
from kschool.engine.manifests import dump


def add_arguments(parser: ArgumentParser) -> None:
    actions = _("check: prove every exercise; export: print the solutions as scenarios")
    parser.add_argument("action", choices=("check", "export"), help=actions)
    folder = _("one lesson or quiz, or a folder of them (default: the installed course)")
    parser.add_argument("folder", metavar="FOLDER", nargs="?", type=Path, help=folder)
    skip = _("do not search for wrong answers that earn full marks")
    parser.add_argument("--no-near-misses", dest="near_misses", action="store_false", help=skip)
    figures = _("export every position of the figures, in place of the solutions")
    parser.add_argument("--figures", action="store_true", help=figures)


def run(arguments: Namespace) -> int:
    folders = folders_in(arguments.folder) if arguments.folder else installed_folders()
    if not folders:
        raise Failure(_("There are no lessons here."))
    course = Course(folders)
    if arguments.action == "check":
        return _check(course, arguments.folder, arguments.near_misses)
    return _export(course, _figures(course) if arguments.figures else _solutions(course))


def _check(course: Course, folder: Path | None, near_misses: bool) -> int:
    """What is checked alone may draw and build on the folders beside it, and on the installed course."""
    leans = course.quizzes or any(lesson.builds_on for lesson in course.lessons.values())
    others = Course([*folders_in(folder.resolve().parent), *installed_folders()]) if folder and leans else course
    numbers = {lesson.number for lesson in others.lessons.values()}
    report = check_course(
        course, others.exercises, processes=os.cpu_count() or 1, numbers=numbers, near_misses=near_misses
    )
    for fault in report.faults:
        print(fault)
    for note in report.notes:
        print(note, file=sys.stderr)
    # Scripts read this line, so it is the same in every language.
    counts = f"{report.lessons} lessons, {report.exercises} exercises, {report.quiz_questions} quiz questions"
    print(f"{counts}, {len(report.faults)} problems")
    return int(bool(report.faults))


def _solutions(course: Course) -> Iterator[Export]:
    for exercise in course.exercises.values():
        yield from scenarios(exercise)


def _figures(course: Course) -> Iterator[Export]:
    for lesson in course.lessons.values():
        for story, figure in lesson.figures.items():
            yield from figure_scenarios(figure, f"{lesson.id}-{story}")


def _export(course: Course, wanted: Iterator[Export]) -> int:
    try:
        exports = list(wanted)
    except Fault as fault:
        course.faults.append(fault)
    if course.faults:
        raise Failure(str(course.faults[0]))
    print(dump((export.scenario for export in exports if export.scenario), sort_keys=False), end="")
    for export in exports:
        if export.cut:
            print(_("{name}: cut short by {cause}").format(name=export.name, cause=export.cut), file=sys.stderr)
    return 0
