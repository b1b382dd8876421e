"""kschool backup"""

import sqlite3
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.conf import settings
from django.db import Error, connection
from django.utils.translation import gettext as _

from kschool.cli.console import Failure
from kschool.site import backups


def add_arguments(parser: ArgumentParser) -> None:
    about = _("a new file (default: one in the data folder's backups/)")
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help=about)


def run(arguments: Namespace) -> int:
    try:
        if not connection.introspection.table_names():
            raise Failure(
                _("There is nothing to back up in {path}. Is KSCHOOL_DATA_DIR right?").format(path=settings.DATA_DIR)
            )
        print(backups.back_up(arguments.file or backups.new_path("backup")))
    except (backups.BackupError, OSError, Error, sqlite3.Error) as error:
        raise Failure(error) from None
    return 0
