"""A launch is believed only if the platform signed it, for us, lately, and in answer to our own login."""

from datetime import timedelta
from typing import Any

import jwt
from django.utils import timezone
from pydantic import Field

from kschool.lti import client
from kschool.lti.claims import Message, Part
from kschool.lti.models import Login, Platform
from kschool.lti.origins import require_within
from kschool.lti.problems import Problem

KEYS_LAST = timedelta(hours=1)
KEYS_PAUSE = timedelta(seconds=10)
"""Tokens that name an unknown key make us ask the platform no more often than this."""
CLOCK_SKEW = timedelta(minutes=1)


class KeySet(Part):
    keys: list[dict[str, Any]] = Field(min_length=1)


def verify(login: Login, token: str) -> Message:
    platform = login.platform
    claims = _decode(platform, token)
    several = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
    if claims.get("azp", None if several else platform.client_id) != platform.client_id:
        raise Problem("audience")
    if claims["nonce"] != login.nonce:
        raise Problem("nonce")
    message = Message.read(claims)
    if message.deployment not in platform.deployments:
        raise Problem("deployment", f"kschool lti allow {platform.pk} --deployment {message.deployment}")
    if message.context is None:
        raise Problem("no course")
    if message.is_deep_linking:
        if message.deep_linking is None or "ltiResourceLink" not in message.deep_linking.accept_types:
            raise Problem("no links")
        require_within(platform.origins, message.deep_linking.deep_link_return_url)
    return message


def _decode(platform: Platform, token: str) -> dict[str, Any]:
    try:
        return jwt.decode(
            token,
            _key(platform, jwt.get_unverified_header(token).get("kid")),
            ["RS256"],
            {"require": ["exp", "iat", "sub", "nonce"]},
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=CLOCK_SKEW,
        )
    except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError):
        raise Problem("signature") from None
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
        raise Problem("expired") from None
    except jwt.InvalidAudienceError:
        raise Problem("audience") from None
    except jwt.InvalidIssuerError:
        raise Problem("issuer") from None
    except jwt.PyJWTError as error:
        raise Problem("malformed", error) from None


def _key(platform: Platform, key_id: str | None) -> jwt.PyJWK:
    """A key that we know goes on serving while the platform's list cannot be fetched."""
    known = _stored_key(platform, key_id)
    fresh_for = KEYS_LAST if known else KEYS_PAUSE
    if platform.keys_fetched is None or platform.keys_fetched + fresh_for <= timezone.now():
        try:
            platform.keys = KeySet.read(client.request(platform.origins, "GET", platform.keys_url).json()).keys
        except Problem:
            if not known:
                raise
        Platform.objects.filter(pk=platform.pk).update(keys=platform.keys, keys_fetched=timezone.now())
    found = _stored_key(platform, key_id)
    if found is None:
        raise Problem("signature")
    return jwt.PyJWK(found, "RS256")


def _stored_key(platform: Platform, key_id: str | None) -> dict[str, Any] | None:
    return next((key for key in platform.keys if key.get("kid") == key_id), None)
