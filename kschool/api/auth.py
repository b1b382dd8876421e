"""`Authorization: Bearer TOKEN` makes `request.auth` the token's user. A browser's session opens nothing here."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from kschool.accounts import tokens
from kschool.accounts.models import User


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.holder_of(token.strip())
