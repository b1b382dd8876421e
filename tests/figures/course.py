"""A small course with a figure of each kind."""

from pathlib import Path

import pytest

from kschool.course.catalog import installed

FOLDER, LESSON = Path(__file__).parent / "lessons", "/lessons/91-figures/"


@pytest.fixture
def course(settings):
    settings.LESSON_DIRS = [FOLDER]
    installed.cache_clear()
    yield installed()
    installed.cache_clear()
