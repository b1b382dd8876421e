"""A platform fetches our keys, and registers itself, at these addresses."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET, require_safe

from kschool.lti.models import RegistrationLink, SigningKey
from kschool.lti.problems import Problem
from kschool.lti.views import framed, from_platform, own_origin


@require_safe
def public_keys(request: HttpRequest) -> HttpResponse:
    if not SigningKey.objects.exists():
        from kschool.lti import keys

        keys.current()
    return JsonResponse({"keys": [key.jwk for key in SigningKey.objects.all()]})


@from_platform
@require_GET
def register(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link alone does not use it up, since chat programs open links to preview them."""
    link = RegistrationLink.find(secret)
    if link is None:
        raise Problem("link used")
    if "openid_configuration" not in request.GET:
        return framed(request, "register", link.origins, address=link.origins[0])
    from kschool.lti import registration

    given = request.GET["openid_configuration"], request.GET.get("registration_token", "")
    platform = registration.register(link, *given, site=own_origin(request))
    return framed(request, "register", platform.origins, platform=platform)
