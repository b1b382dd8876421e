"""The `kschool` command. Each subcommand is a module with `add_arguments` and `run`, imported only when it is used."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext, gettext_lazy

from kschool.cli.bootstrap import set_up
from kschool.cli.console import Failure
from kschool.core_settings import LANGUAGES


class Command(NamedTuple):
    summary: object
    installed: bool = False
    """It works on the install: the data folder and the database."""


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_given: object, **_named: object) -> None:
        from importlib.metadata import version  # Slow to import, and no command needs it to start.

        print(f"kschool {version('kschool')}")
        parser.exit()


COMMANDS = {
    "serve": Command(gettext_lazy("start the web app")),
    "simulate": Command(gettext_lazy("show where the pods in some manifests go, and why")),
    "convert": Command(gettext_lazy("turn a Compose file, with Rancher 1.6 labels, into manifests")),
    "grade": Command(gettext_lazy("grade an answer to an exercise")),
    "lessons": Command(gettext_lazy("check lesson files, or export their solutions")),
    "practice": Command(gettext_lazy("generate a quiz of new questions")),
    "changepassword": Command(gettext_lazy("set the password of any account"), installed=True),
    "erase": Command(gettext_lazy("erase an account and all its data"), installed=True),
    "lti": Command(gettext_lazy("register a learning platform, such as Moodle or Canvas"), installed=True),
    "dismiss": Command(
        gettext_lazy("take an instructor's rights and classes away, and keep their account"), installed=True
    ),
    "backup": Command(gettext_lazy("save the database to a file, even while the app runs"), installed=True),
    "restore": Command(gettext_lazy("put a backup in the database's place"), installed=True),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The engine's arrays are too small for threads.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows could not take `✓` or Chinese otherwise.
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    common = argparse.ArgumentParser(prog="kschool", add_help=False, allow_abbrev=False)
    common.add_argument("--language", choices=[code for code, _name in LANGUAGES], default=_system_language())
    known, rest = common.parse_known_args(words)
    name = rest[0] if rest and rest[0] in COMMANDS else ""
    try:
        set_up(installed=bool(name) and COMMANDS[name].installed)
        with translation.override(known.language):
            arguments = _parser(common, name).parse_args(words)
            return int(arguments.run(arguments))
    except Failure as failure:
        print(f"kschool: {failure}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _system_language() -> str:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or ""
    return next((code for code, _name in LANGUAGES if code[:2] == name[:2]), LANGUAGES[0][0])


def _parser(common: argparse.ArgumentParser, chosen: str) -> argparse.ArgumentParser:
    about = gettext("Learn how Kubernetes schedules pods.")
    parser = argparse.ArgumentParser("kschool", description=about, parents=[common])
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show program's version number and exit")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, command in COMMANDS.items():
        summary = str(command.summary)
        subparser = subparsers.add_parser(name, help=summary, description=summary, parents=[common])
        if name == chosen:
            module = _import_command(name)
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def _import_command(name: str) -> ModuleType:
    """Importing makes many objects and no garbage, so the collector rests meanwhile and never looks at them."""
    gc.disable()
    try:
        return import_module(f"{__name__}.{name}")
    finally:
        gc.freeze()
        gc.enable()
