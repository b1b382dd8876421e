"""`kschool practice generate`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _

from kschool.cli.console import Failure
from kschool.course.generator import LEVELS, SKILLS, TYPES
from kschool.course.generator.quiz import MOST_QUESTIONS, mixed, quiz_files
from kschool.course.screens import NAME


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("generate",), help=_("generate: write a quiz of new questions"))
    parser.add_argument("--count", metavar="N", type=int, required=True, help=_("how many questions"))
    seed = _("any whole number; the same one gives the same questions")
    parser.add_argument("--seed", metavar="S", type=int, required=True, help=seed)
    several = _("one or more of: {names} (default: all)")
    for option, known, kind in (("skill", SKILLS, str), ("level", LEVELS, int), ("type", TYPES, str)):
        about = several.format(names=", ".join(map(str, known)))
        parser.add_argument(
            f"--{option}", metavar=option.upper(), nargs="+", action="extend", type=kind, choices=known, help=about
        )
    out = _("the quiz's folder, which must be new or empty")
    parser.add_argument("--out", metavar="FOLDER", type=Path, required=True, help=out)


def run(arguments: Namespace) -> int:
    folder: Path = arguments.out
    if not 1 <= arguments.count <= MOST_QUESTIONS:
        raise Failure(_("`--count` must be from 1 to {most}.").format(most=MOST_QUESTIONS))
    if not NAME.fullmatch(folder.resolve().name):
        raise Failure(_("Name the quiz's folder with small letters, digits and `-`."))
    try:
        if folder.exists() and any(folder.iterdir()):
            raise Failure(_("{path} is not empty. Choose a new folder.").format(path=folder))
        choices = (arguments.skill or SKILLS, arguments.level or LEVELS, arguments.type or TYPES)
        files = quiz_files(mixed(arguments.seed, arguments.count, *choices))
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise Failure(_("Cannot write {path}: {reason}").format(path=folder, reason=error.strerror)) from None
    print(_("Questions written to {path}: {count}").format(path=folder, count=arguments.count))
    return 0
