from datetime import timedelta

import pytest
from django.utils import timezone

from tests.classes.school import School
from tests.learn.extras import extras  # noqa: F401


@pytest.fixture
def school(db, extras):  # noqa: F811
    return School()


@pytest.fixture
def later(monkeypatch):
    """Moves the server's clock on, by the keywords of timedelta."""

    def move(**span):
        now = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(**span))

    return move
