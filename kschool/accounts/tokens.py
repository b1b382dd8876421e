"""Tokens for scripts."""

from django.utils import timezone

from kschool.accounts.models import Token, User


def issue(user: User, label: str) -> str:
    return Token.issue(user=user, label=label)


def holder_of(text: str) -> User | None:
    token = Token.find(text)
    if token is None or not token.user.is_active:
        return None
    today = timezone.localdate()
    if token.last_used != today:
        Token.objects.filter(pk=token.pk).update(last_used=today)
    return token.user
