"""Drives a workbench through its endpoint, as the page's scripts do."""

import html
import json
import re
import uuid

from django.test import Client

from kschool.workbench.models import Work
from kschool.workbench.replay import replay


def seats(timeline):
    return {pod.name: pod.node for pod in replay(timeline).simulation.cluster.pods.values()}


def stored():
    return Work.objects.get().timeline


class Page:
    def __init__(self, url="/playground/", client=None):
        self.url, self.client = url, client or Client()
        self.writer, self.sequence = uuid.uuid4().hex, 0
        self._read(self.client.get(url))
        self.texts = self.state["texts"]

    def post(self, action="view", texts=None, **fields):
        self.sequence += 1
        precondition = {"revision": self.state["revision"], "writer": self.writer, "sequence": self.sequence}
        typed = {f"text:{tab}": text for tab, text in (texts or {}).items()}
        return self._read(self.client.post(self.url, {"action": action, **precondition, **typed, **fields}))

    def edit(self, text, tab="pod.yaml", **fields):
        return self.post(texts={tab: text}, tab=tab, **fields)

    def run(self, line):
        return self.post("command", line=line)

    def complete(self, before, tab=""):
        response = self.client.post(self.url, {"action": "complete", "before": before, "tab": tab})
        return [option["text"] for option in response.json()["options"]]

    def problems(self, tab="pod.yaml"):
        return next(each["problems"] for each in self.state["tabs"] if each["name"] == tab)

    def _read(self, response):
        self.html = response.content.decode()
        self.text = html.unescape(re.sub(r"<[^>]*>", "", self.html))
        if response.status_code == 200:
            self.state = json.loads(html.unescape(re.search(r'id="wb-state"[^>]*>([^<]*)', self.html)[1]))
        return response
