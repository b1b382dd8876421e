"""Limits on guessing, counted in the database so that they hold across servers."""

import math
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from kschool.accounts.models import RateLimitCounter


class TooManyTries(Exception):
    def __init__(self, wait: timedelta) -> None:
        minutes = max(1, math.ceil(wait / timedelta(minutes=1)))
        message = ngettext(
            "Too many tries. Try again in %(minutes)d minute.",
            "Too many tries. Try again in %(minutes)d minutes.",
            minutes,
        )
        super().__init__(message % {"minutes": minutes})


@dataclass(frozen=True)
class RateLimit:
    """It allows so many tries in a period, which starts with the first."""

    name: str
    tries: int
    period: timedelta

    def __post_init__(self) -> None:
        _declared.add(self)

    def hit(self, *who: object) -> None:
        """Count the try before making it, or many made at once would all get through."""
        now = timezone.now()
        fresh = {"count": 0, "expires": now + self.period}
        with transaction.atomic():
            counter = RateLimitCounter.objects.select_for_update().get_or_create(key=self._key(who), defaults=fresh)[0]
            if counter.expires <= now:
                vars(counter).update(fresh)
            if counter.count >= self.tries:
                raise TooManyTries(counter.expires - now)
            counter.count += 1
            counter.save()

    def refund(self, *who: object) -> None:
        """Take back a try that was right."""
        RateLimitCounter.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1)

    def _key(self, who: object) -> str:
        """The digest is keyed, because people type passwords into the box for the username."""
        return salted_hmac(self.name, repr(who), algorithm="sha256").hexdigest()


_declared: set[RateLimit] = set()


def forget(*who: object) -> None:
    """A counter that also names an address cannot be found from a person, and goes when it has expired."""
    RateLimitCounter.objects.filter(key__in=[limit._key(who) for limit in _declared]).delete()
