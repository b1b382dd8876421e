"""A platform is registered by hand, or registers itself through a link that the operator made for its address."""

from typing import Any
from urllib.parse import urlsplit

from django.db import transaction
from django.urls import reverse
from pydantic import Field

from kschool.lti import client, keys
from kschool.lti.claims import COLUMNS_SCOPE, ROSTER_SCOPE, SCORE_SCOPE, Id, Part, Text
from kschool.lti.models import Platform, RegistrationLink
from kschool.lti.origins import origin_of, origins_of
from kschool.lti.problems import Problem

_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_CANVAS = "https://canvas.instructure.com/lti/"
_PLACEMENTS = ("ContentArea", "assignment_selection", "link_selection")


class Supported(Part):
    type: str
    placements: list[str] = Field([])


class Features(Part):
    messages_supported: list[Supported | str] = Field(default=[])


class Configuration(Part):
    issuer: Id
    authorization_endpoint: Text
    registration_endpoint: Text
    token_endpoint: Text
    jwks_uri: Text
    authorization_server: Text = ""
    features: Features = Field(Features(), alias="https://purl.imsglobal.org/spec/lti-platform-configuration")

    @property
    def placements(self) -> list[str]:
        """These are the places, under the platform's own names, where a teacher chooses an activity."""
        messages = (each for each in self.features.messages_supported if isinstance(each, Supported))
        offered = (name for each in messages if each.type == "LtiDeepLinkingRequest" for name in each.placements)
        return [name for name in offered if name.removeprefix(_CANVAS) in _PLACEMENTS]


class Deployed(Part):
    deployment_id: Text = ""


class Registered(Part):
    client_id: Id
    tool: Deployed = Field(Deployed(), validation_alias=_TOOL)


def add(platform: Platform) -> None:
    """The platform's origins gain those of its three addresses."""
    platform.origins = origins_of(*platform.origins, platform.login_url, platform.token_url, platform.keys_url)
    _require_same_keys(platform.issuer, platform.keys_url)
    if Platform.objects.filter(issuer=platform.issuer, client_id=platform.client_id).exists():
        raise Problem("registered", platform.client_id)
    keys.current()
    platform.save()


def register(link: RegistrationLink, configuration_url: str, token: str, site: str) -> Platform:
    """The link lasts until a registration succeeds. `site` is our own address."""
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    offer = Configuration.read(client.request(link.origins, "GET", configuration_url, headers=headers).json())
    endpoints = (offer.registration_endpoint, offer.authorization_endpoint, offer.token_endpoint, offer.jwks_uri)
    origins = origins_of(*link.origins, *endpoints)
    _require_same_keys(offer.issuer, offer.jwks_uri)
    answer = client.request(origins, "POST", offer.registration_endpoint, headers=headers, json=_tool(site, offer))
    registered = Registered.read(answer.json())
    platform = Platform(
        issuer=offer.issuer,
        client_id=registered.client_id,
        deployments=[registered.tool.deployment_id] if registered.tool.deployment_id else [],
        origins=origins,
        login_url=offer.authorization_endpoint,
        token_url=offer.token_endpoint,
        token_audience=offer.authorization_server,
        keys_url=offer.jwks_uri,
    )
    with transaction.atomic():
        if not link.consume():
            raise Problem("link used")
        add(platform)
    return platform


def _require_same_keys(issuer: str, keys_url: str) -> None:
    """Whoever signs for an issuer can be any of its people, so one platform must not take another's name."""
    others = Platform.objects.filter(issuer=issuer).values_list("keys_url", flat=True)
    if any(origin_of(other) != origin_of(keys_url) for other in others):
        raise Problem("issuer taken", issuer)


def _tool(site: str, offer: Configuration) -> dict[str, Any]:
    launch = site + reverse("lti:launch")
    choosing: dict[str, Any] = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch, "label": "kschool"}
    if offer.placements:
        choosing["placements"] = offer.placements
    return {
        "application_type": "web",
        "client_name": "kschool",
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "initiate_login_uri": site + reverse("lti:login"),
        "redirect_uris": [launch],
        "jwks_uri": site + reverse("lti:jwks"),
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": f"{COLUMNS_SCOPE} {SCORE_SCOPE} {ROSTER_SCOPE}",
        _TOOL: {
            "domain": urlsplit(site).netloc,
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "messages": [choosing],
            f"{_CANVAS}privacy_level": "public",  # At any other level, Canvas leaves out the student ID.
        },
    }
