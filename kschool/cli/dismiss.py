"""kschool dismiss"""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _

from kschool.accounts.models import User
from kschool.classes import access, dismissal
from kschool.cli.console import Failure


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME")
    about = _("the instructor who takes over the classes that would have none")
    parser.add_argument("--to", metavar="USERNAME", help=about)


def run(arguments: Namespace) -> int:
    leaver = _teacher(arguments.username)
    heir = _teacher(arguments.to) if arguments.to else None
    count = access.classes_staffed(leaver).count()
    try:
        dismissal.dismiss(leaver, heir)
    except dismissal.NoHeir as refusal:
        raise Failure(_("{reason} Name another with --to USERNAME.").format(reason=refusal)) from None
    print(
        _("{name} is no longer an instructor, and has left {count} classes.").format(name=leaver.username, count=count)
    )
    if warning := dismissal.return_warning(leaver):
        print(warning)
    return 0


def _teacher(username: str) -> User:
    user = User.objects.filter(username=User.normalize_username(username)).first()
    if user is None or not (user.is_instructor or user.classes.exists()):
        raise Failure(_("Nobody who teaches has the username {name}.").format(name=username))
    return user
