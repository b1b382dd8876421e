"""kschool erase"""

from argparse import ArgumentParser, Namespace

from django.conf import settings
from django.db import Error
from django.utils.translation import gettext as _

from kschool.accounts import erasure
from kschool.accounts.holdings import Person, rows_of
from kschool.accounts.models import User
from kschool.cli.console import Failure


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME")
    parser.add_argument("--yes", action="store_true", help=_("erase it; without this, only list what it has"))
    parser.add_argument("--with-marks", action="store_true", help=_("erase its marks too, without asking instructors"))
    parser.add_argument(
        "--heir", metavar="USERNAME", help=_("the instructor who gets the classes that it teaches alone")
    )


def run(arguments: Namespace) -> int:
    try:
        return _erase(arguments)
    except erasure.ClassesNeedInstructor as refusal:
        message = _("Nobody else teaches {classes}. Name another instructor with --heir.")
        raise Failure(message.format(classes=", ".join(refusal.args))) from None
    except Error as error:
        message = _("Nothing was erased in {path}: {reason}. Is KSCHOOL_DATA_DIR right?")
        raise Failure(message.format(path=settings.DATA_DIR, reason=error)) from None


def _erase(arguments: Namespace) -> int:
    user = _find(arguments.username)
    heir = _find(arguments.heir) if arguments.heir else None
    if heir and (heir == user or not heir.is_instructor):
        raise Failure(_("The heir must be another instructor."))
    person, ties = Person.of(user), erasure.ties_of(user)
    if not arguments.yes:
        for rows in rows_of(person):
            if count := rows.count():
                print(f"{count:8} {rows.model._meta.db_table}")
        raise Failure(_("Nothing was erased. Add --yes to erase {name} for good.").format(name=user.username))
    erasure.erase(person, heir=heir, with_marks=arguments.with_marks)
    print(_("{name} is erased. Backups made before now still hold their data.").format(name=user.username))
    if ties.marked and not arguments.with_marks:
        print(_("Their marks wait for the instructors of: {classes}").format(classes=", ".join(ties.marked)))
    return 0


def _find(username: str) -> User:
    try:
        return User.objects.get_by_natural_key(username)
    except User.DoesNotExist:
        raise Failure(_("No account has the username {name}.").format(name=username)) from None
