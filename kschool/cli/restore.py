"""kschool restore"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.db import Error
from django.utils.translation import gettext as _

from kschool.cli.console import Failure
from kschool.site import backups, install


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=_("a file made by `kschool backup`"))


def run(arguments: Namespace) -> int:
    try:
        replaced = backups.restore(arguments.file)
        install.upgrade_database()
    except (backups.BackupError, OSError, Error) as error:
        raise Failure(error) from None
    print(_("Restored. What it replaced is in {path}").format(path=replaced.path))
    if replaced.damaged:
        print(_("That database was damaged. If the server is running, restart it now."))
    return 0
