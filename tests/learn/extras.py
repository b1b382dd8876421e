"""A small course with every kind of screen, whose secrets all start with SECRET, and a visitor who takes it."""

import html
import re
from pathlib import Path

import pytest
from django.test import Client

from kschool.course.catalog import installed
from tests.workbench.pages import Page

LESSON, QUIZ = "/lessons/90-extras/", "/quizzes/quiz-extras/"


@pytest.fixture
def extras(settings):
    settings.LESSON_DIRS = [Path(__file__).parent / "lessons"]
    installed.cache_clear()
    yield installed()
    installed.cache_clear()


class Visitor:
    def __init__(self):
        self.client = Client()

    def read(self, url):
        response = self.client.get(url)
        assert response.status_code == 200
        return html.unescape(response.content.decode())

    def version(self, url):
        return re.search(r'data-version="(\w+)"', self.read(url))[1]

    def do(self, url, action, **fields):
        shown = re.search(r'data-version="(?P<version>\w+)" data-revision="(?P<revision>\d+)"', self.read(url))
        return self.client.post(url, {"do": action, **shown.groupdict(), **fields})

    def check(self, url, *picked):
        """What the page shows afterwards."""
        answer = self.do(url, "check", picked=picked).json()
        return self.read(url) if answer.get("reload") else html.unescape("".join(answer["parts"].values()))

    def bench(self, url):
        return Page(url, self.client)

    def fill(self, url, text):
        bench = self.bench(url)
        bench.edit(bench.texts["pod.yaml"].partition("  # ...")[0].partition("  # mine")[0] + f"  # mine\n  {text}\n")
        return bench

    def option(self, url, text):
        return re.search(rf'name="picked" value="(\w+)"[^>]*>\s*<span[^>]*>{text}<', self.read(url))[1]
