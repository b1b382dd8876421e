"""kschool changepassword"""

from argparse import ArgumentParser, Namespace

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error
from django.utils.translation import gettext as _

from kschool.cli.console import Failure


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME")


def run(arguments: Namespace) -> int:
    try:
        call_command("changepassword", username=arguments.username)
    except CommandError as error:
        raise Failure(error) from None
    except EOFError:
        raise Failure(_("No password was typed.")) from None
    except Error as error:
        message = _("Cannot read the accounts in {path}: {reason}. Is KSCHOOL_DATA_DIR right?")
        raise Failure(message.format(path=settings.DATA_DIR, reason=error)) from None
    return 0
