"""kschool lti"""

from argparse import ArgumentParser, Namespace

from django.conf import settings
from django.db import Error
from django.urls import reverse
from django.utils.translation import gettext as _

from kschool.cli.console import Failure
from kschool.lti import courses, keys, registration
from kschool.lti.models import Platform, RegistrationLink
from kschool.lti.origins import origins_of
from kschool.lti.problems import Problem


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    link = actions.add_parser("link", help=_("make a link with which a platform registers itself"))
    add = actions.add_parser("add", help=_("register a platform by hand"))
    show = actions.add_parser("show", help=_("show our addresses, our public key and the platforms"))
    allow = actions.add_parser("allow", help=_("give a platform another deployment or address"))
    remove = actions.add_parser("remove", help=_("remove a platform, and keep its classes and accounts"))
    rotate = actions.add_parser("rotate", help=_("sign with a new key"))
    for each, act in ((link, _link), (add, _add), (show, _show), (allow, _allow), (remove, _remove), (rotate, _rotate)):
        each.set_defaults(act=act)
    for each in (link, add):
        each.add_argument("addresses", nargs="+", metavar="ADDRESS", help=_("where the platform's users open it"))
    for name in ("issuer", "client-id", "login-url", "token-url", "keys-url"):
        add.add_argument(f"--{name}", required=True)
    add.add_argument("--deployment", action="append", required=True)
    for each in (allow, remove):
        each.add_argument("number", type=int, metavar="NUMBER", help=_("the platform's number in kschool lti show"))
    allow.add_argument("--deployment", action="append", default=[])
    allow.add_argument("--address", action="append", default=[])


def run(arguments: Namespace) -> int:
    try:
        arguments.act(arguments)
    except Problem as problem:
        raise Failure(problem) from None
    except Error as error:
        message = _("Cannot use the database of {path}: {reason}. Has kschool serve run with it?")
        raise Failure(message.format(path=settings.DATA_DIR, reason=error)) from None
    return 0


def _link(arguments: Namespace) -> None:
    site, origins = _site(), origins_of(*arguments.addresses)
    keys.current()
    print(_("Paste this link into the platform at {address}. It works once, for 7 days.").format(address=origins[0]))
    print(site + reverse("lti:register", args=[RegistrationLink.issue(origins=origins)]))


def _add(arguments: Namespace) -> None:
    given = {name: getattr(arguments, name) for name in ("issuer", "client_id", "login_url", "token_url", "keys_url")}
    platform = Platform(origins=arguments.addresses, deployments=arguments.deployment, **given)
    registration.add(platform)
    _describe(platform)


def _show(arguments: Namespace) -> None:
    site = _site()
    print(_("Login URL: {url}").format(url=site + reverse("lti:login")))
    print(_("Launch, redirection and deep linking URL: {url}").format(url=site + reverse("lti:launch")))
    print(_("Public keys: {url}").format(url=site + reverse("lti:jwks")))
    print(keys.current().public_pem)
    for platform in Platform.objects.all():
        _describe(platform)


def _allow(arguments: Namespace) -> None:
    platform = _platform(arguments.number)
    platform.origins = origins_of(*platform.origins, *arguments.address)
    platform.deployments = list(dict.fromkeys([*platform.deployments, *arguments.deployment]))
    platform.save(update_fields=["origins", "deployments"])
    for course in platform.courses.all():
        courses.sync_now(course)
    _describe(platform)


def _remove(arguments: Namespace) -> None:
    _platform(arguments.number).delete()
    courses.forget_strangers()
    print(_("The platform is removed. Its classes and accounts stay."))


def _rotate(arguments: Namespace) -> None:
    print(keys.rotate().public_pem)
    print(_("This key signs from now on. Give it to each platform that has our key as text."))


def _site() -> str:
    if not settings.PUBLIC_URL:
        raise Failure(_("Set KSCHOOL_URL to the address at which the platform reaches kschool."))
    return str(settings.PUBLIC_URL)


def _platform(number: int) -> Platform:
    found = Platform.objects.filter(pk=number).first()
    if found is None:
        raise Failure(_("No platform has the number {number}. See kschool lti show.").format(number=number))
    return found


def _describe(platform: Platform) -> None:
    print(f"{platform.pk}. {platform.issuer}")
    print("   " + _("Client ID: {id}").format(id=platform.client_id))
    print("   " + _("Deployments: {ids}").format(ids=", ".join(platform.deployments)))
    print("   " + _("Addresses: {addresses}").format(addresses=", ".join(platform.origins)))
