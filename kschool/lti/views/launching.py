"""A launch is OpenID's round trip: the platform asks us to begin a login, and answers it with a signed message."""

import secrets
from urllib.parse import urlencode, urlsplit

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_http_methods

from kschool.accounts.links import absolute
from kschool.lti import courses
from kschool.lti.forms import LoginForm
from kschool.lti.models import Identity, Launch, Login, Platform, Role
from kschool.lti.problems import Problem
from kschool.lti.views import from_platform, steps


@from_platform
@require_http_methods(["GET", "POST"])
def login(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request.POST if request.method == "POST" else request.GET)
    if not form.is_valid():
        raise Problem("bad login")
    given = form.cleaned_data
    platform = _platform(given["iss"], given["client_id"], given["lti_deployment_id"])
    _forget_expired()
    nonce = secrets.token_hex(20)
    state = Login.issue(platform=platform, nonce=nonce)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": absolute(request, reverse("lti:launch")),
        "state": state,
        "nonce": nonce,
        **{name: given[name] for name in ("login_hint", "lti_message_hint") if given[name]},
    }
    separator = "&" if urlsplit(platform.login_url).query else "?"
    response = HttpResponseRedirect(platform.login_url + separator + urlencode(query))
    # Only a partitioned cookie survives in a frame, and Django's own `set_cookie` cannot make one.
    attributes = f"Max-Age=600; Path={reverse('lti:launch')}; HttpOnly; Secure; SameSite=None; Partitioned"
    response["Set-Cookie"] = f"{_cookie_name(state)}={state}; {attributes}"
    return response


@from_platform
def launch(request: HttpRequest) -> HttpResponse:
    state = request.POST.get("state")
    if not state:
        raise Problem("bad login")
    begun = Login.find(state)
    if begun is None or not begun.consume():
        raise Problem("used")
    if "error" in request.POST:
        raise Problem("declined", request.POST.get("error_description") or request.POST["error"])
    from kschool.lti.verifying import verify

    platform, message = begun.platform, verify(begun, request.POST.get("id_token", ""))
    if not message.role:
        raise Problem("no role")
    if message.role != Role.TEACHER and message.is_deep_linking:
        raise Problem("teachers only")
    if message.role != Role.TEACHER and courses.find(platform, message) is None:
        raise Problem("not linked")
    ticket = Launch.issue(
        platform=platform,
        identity=Identity.objects.get_or_create(issuer=platform.issuer, subject=message.sub)[0],
        message=message.model_dump(),
        began_here=constant_time_compare(request.COOKIES.get(_cookie_name(state), ""), state),
    )
    return steps.Steps(request, ticket).first()


def _forget_expired() -> None:
    for model in (Login, Launch):
        model.objects.filter(expires__lte=timezone.now()).delete()


def _platform(issuer: str, client_id: str, deployment: str) -> Platform:
    """A login need not name the client, if the issuer or the deployment leaves no doubt."""
    found = [each for each in Platform.objects.filter(issuer=issuer) if client_id in ("", each.client_id)]
    if len(found) > 1:
        found = [each for each in found if deployment in each.deployments]
    if len(found) != 1:
        raise Problem("unknown platform", f"{issuer} {client_id}")
    return found[0]


def _cookie_name(state: str) -> str:
    """Each login has its own, as a course page may launch several activities at once."""
    return f"kschool_lti_{state[:8]}"
