"""kschool dismiss"""

from argparse import ArgumentParser, Namespace

from django.db import transaction
from django.utils.translation import gettext as _

from kschool.accounts.models import User
from kschool.classes import access, enrolment
from kschool.classes.models import Class, Seat
from kschool.cli.console import Failure


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME")
    about = _("the instructor who takes over the classes that would have none")
    parser.add_argument("--to", metavar="USERNAME", help=about)


@transaction.atomic
def run(arguments: Namespace) -> int:
    leaver = _teacher(arguments.username)
    heir = _teacher(arguments.to) if arguments.to else None
    classes = list(access.classes_staffed(leaver))
    orphans = [klass for klass in leaver.classes.all() if klass.instructors.count() == 1]
    if orphans and (heir is None or heir == leaver):
        message = _("These classes would have no instructor: {names}. Name another with --to USERNAME.")
        raise Failure(message.format(names=", ".join(map(str, orphans))))
    if heir:
        for klass in orphans:
            _hand_over(klass, heir)
    for klass in classes:
        enrolment.dismiss(klass, leaver)
    leaver.assisted_classes.clear()
    leaver.invitations.all().delete()
    User.objects.filter(pk=leaver.pk).update(is_instructor=False)
    done = _("{name} is no longer an instructor, and has left {count} classes.")
    print(done.format(name=leaver.username, count=len(classes)))
    return 0


def _teacher(username: str) -> User:
    user = User.objects.filter(username=User.normalize_username(username)).first()
    if user is None or not (user.is_instructor or user.classes.exists()):
        raise Failure(_("Nobody who teaches has the username {name}.").format(name=username))
    return user


def _hand_over(klass: Class, heir: User) -> None:
    if Seat.with_claims.filter(klass=klass, user=heir).exists():
        message = _("{name} is a student in {klass}, and so cannot take it over.")
        raise Failure(message.format(name=heir.username, klass=klass))
    enrolment.appoint(klass, heir, as_assistant=False)
