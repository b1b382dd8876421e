"""Every request to a platform goes through here: to its own origins only, within a time limit, never redirected."""

import json
import secrets
import time
from collections.abc import Collection
from functools import cache
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import urljoin

import httpx
from cachetools import TLRUCache

from kschool.lti import keys
from kschool.lti.claims import Part, Text
from kschool.lti.models import Platform
from kschool.lti.origins import require_within
from kschool.lti.problems import Problem

TIMEOUT_SECONDS = 5.0
MOST_BYTES = 8 * 1024 * 1024
_TRY_LATER = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class Answer(NamedTuple):
    status: int
    body: bytes
    next_page: str

    @property
    def summary(self) -> str:
        """A page of HTML would tell an instructor nothing."""
        text = self.body[:250].decode(errors="replace").strip()
        return f"HTTP {self.status} {'' if text.startswith('<') else text}".strip()

    def checked(self) -> "Answer":
        if self.status >= HTTPStatus.INTERNAL_SERVER_ERROR or self.status in _TRY_LATER:
            raise Problem("unavailable", self.summary)
        if self.status == HTTPStatus.CONFLICT:
            raise Problem("conflict", self.summary)
        if self.status >= HTTPStatus.MULTIPLE_CHOICES:
            raise Problem("refused", self.summary)
        return self

    def json(self) -> Any:
        try:
            return json.loads(self.checked().body)
        except (ValueError, RecursionError):
            raise Problem("malformed", "JSON") from None


class AccessToken(Part):
    access_token: Text
    expires_in: float = 3600


_tokens: TLRUCache[tuple[str, ...], AccessToken] = TLRUCache(256, lambda _key, token, now: now + token.expires_in - 60)


def request(origins: Collection[str], method: str, url: str, **options: Any) -> Answer:
    require_within(origins, url)
    deadline, body = time.monotonic() + TIMEOUT_SECONDS, bytearray()
    try:
        with _client().stream(method, url, timeout=TIMEOUT_SECONDS, **options) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise Problem("malformed", f"> {MOST_BYTES >> 20} MiB")
                if time.monotonic() > deadline:
                    raise Problem("unreachable", "ReadTimeout")
    except httpx.HTTPError as error:
        raise Problem("unreachable", f"{type(error).__name__}: {error}") from None
    except (httpx.InvalidURL, UnicodeError) as error:
        raise Problem("malformed", error) from None
    finally:
        _client().cookies.clear()
    following = response.links.get("next", {}).get("url")
    return Answer(response.status_code, bytes(body), urljoin(url, following) if following else "")


def call(platform: Platform, scope: str, url: str, media_type: str, document: object = None) -> Answer:
    """Get a document of this type from one of the platform's services, or post one."""
    require_within(platform.origins, url)
    key = (platform.token_url, platform.client_id, scope)

    def ask(token: AccessToken) -> Answer:
        headers = {"Authorization": f"Bearer {token.access_token}"}
        if document is None:
            return request(platform.origins, "GET", url, headers=headers | {"Accept": media_type})
        return request(platform.origins, "POST", url, headers=headers | {"Content-Type": media_type}, json=document)

    cached = _tokens.get(key)
    if cached:
        answer = ask(cached)
        if answer.status != HTTPStatus.UNAUTHORIZED:
            return answer.checked()
    _tokens[key] = fresh = _new_token(platform, scope)
    return ask(fresh).checked()


def _new_token(platform: Platform, scope: str) -> AccessToken:
    assertion = {
        "iss": platform.client_id,
        "sub": platform.client_id,
        "aud": platform.token_audience or platform.token_url,
        "jti": secrets.token_hex(16),
    }
    form = {
        "grant_type": "client_credentials",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": keys.sign(assertion),
        "scope": scope,
    }
    try:
        return AccessToken.read(request(platform.origins, "POST", platform.token_url, data=form).json())
    except Problem as problem:
        raise (problem if problem.is_outage else Problem("no token", problem.detail)) from None


@cache
def _client() -> httpx.Client:
    return httpx.Client(follow_redirects=False, headers={"User-Agent": "kschool"})
