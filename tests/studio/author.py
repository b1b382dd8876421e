"""What an instructor's browser does in the studio."""

import itertools

from kschool.studio.models import Draft


class Author:
    def __init__(self, client, user):
        self.client, self.user, self.sequence = client, user, itertools.count(1)

    def start(self, *blanks, kind="quiz", languages="en", title="Week one"):
        self.client.post("/studio/", {"title": title, "kind": kind, "languages": languages})
        self.url = Draft.objects.latest("pk").get_absolute_url()
        for blank in blanks:
            assert self.post("add/", blank=blank).status_code == 302
        return self.draft

    @property
    def draft(self):
        return Draft.objects.get(pk=self.url.split("/")[2])

    def get(self, path="", **options):
        return self.client.get(self.url + path, **options)

    def post(self, path, **fields):
        return self.client.post(self.url + path, fields)

    def text(self, name="question.yaml"):
        return self.draft.folder.files[name]

    def save(self, *edits, name="question.yaml", **fields):
        """Each edit is how, a route and a value."""
        file = self.draft.files.get(name=name)
        edits = [dict(zip(("how", "route", "value"), edit, strict=False)) for edit in edits]
        usual = {"text": file.text, "revision": file.revision, "writer": "tab-1", "sequence": next(self.sequence)}
        body = usual | {"edits": edits, "redraw": True} | fields
        return self.client.post(f"{self.url}files/{name}/save/", body, content_type="application/json").json()

    def problems(self, name="question.yaml"):
        return self.post(f"files/{name}/check/").json()["problems"]
