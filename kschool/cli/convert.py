"""`kschool convert`: the manifests go to standard output, and the report to standard error."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _

from kschool.cli.console import read_text
from kschool.cli.limits import within_limits
from kschool.engine.limits import Limit
from kschool.explain.advice import advise
from kschool.explain.advice.compose import HEADINGS
from kschool.rancher import COMPOSE_FILE, RANCHER_FILE, convert


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("compose", metavar=COMPOSE_FILE)
    parser.add_argument("rancher", metavar=RANCHER_FILE, nargs="?")
    parser.add_argument("--stack", help=_("the stack's name (default: that of the file's folder)"))


def run(arguments: Namespace) -> int:
    paths = {COMPOSE_FILE: arguments.compose, RANCHER_FILE: arguments.rancher}
    compose, rancher = (read_text(path, Limit.FILE_BYTES) if path else "" for path in paths.values())
    with within_limits():
        conversion = convert(compose, rancher, arguments.stack or Path(arguments.compose).resolve().parent.name)
    for problem in conversion.problems:
        print(f"{paths[problem.file]}:{problem.line}: {HEADINGS[problem.severity]}: {advise(problem)}", file=sys.stderr)
    print(conversion.text, end="")
    return int(not conversion.ok)
