"""Asks for every route in every way that its page would, and undoes whatever each request changed."""

import copy
import io
import json
import re
import zipfile
from itertools import product
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction

from kschool.present.models import Room
from tests.permissions.routes import routes
from tests.permissions.world import EXERCISES, MARK, mark

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
WRITE = re.compile(r'(?:INSERT(?: OR IGNORE)? INTO|UPDATE|DELETE FROM) "(?!django_session|\w+" SET "last_used)(\w+)')
TYPED = mark("typed")
FORM = dict.fromkeys(("name", "label", "title", "username", "student_id", "comment", "points", "part", "code"), TYPED)
FORM |= {"unit": "90-extras", "blank": "yaml", "number": "3"}


class Visit(NamedTuple):
    route: object
    request: str
    response: object
    text: str
    written: set
    """The tables that it changed."""

    @property
    def refused(self):
        sent_to = self.response.get("Location", "")
        return self.response.status_code in (401, 403, 404, 405) or sent_to.startswith("/account/sign-")

    @property
    def marks(self):
        return {name.lower() for name in MARK.findall(self.text)} - {"typed"}


def walk(world, role):
    person = getattr(world, role)
    return [
        visit._replace(route=route)
        for route in routes()
        for url in _addresses(world, role, *route)
        for visit in _visits(world, person, route.name, url)
    ]


def _addresses(world, role, route, pattern):
    names = PARAMETER.findall(pattern)
    choices = _choices(world, route)
    if role == "other" and len(names) > 1:  # Their own class, with things that belong to the owner's.
        choices["class_id"] = [world.klass.pk, world.other_class.pk]
    for values in product(*(choices[name] for name in names)):
        filled = iter(values)
        yield PARAMETER.sub(lambda _found, filled=filled: str(next(filled)), pattern)


def _choices(world, route):
    student, task = world.student, world.task(f"{world.quiz.scope}/1")
    share = student.user.learner.shares.get().token
    room = Room.objects.get_or_create(presenter=student.user.learner)[0]
    usual = {
        "class_id": [world.klass.pk],
        "assignment_id": [world.quiz.pk],
        "seat_id": [student.seat.pk],
        "user_id": [world.owner.user.pk],
        "extension_id": [world.extension.pk],
        "regrade_id": [world.regrade.pk],
        "task_id": [task.pk],
        "submission_id": [task.submissions.get().pk],
        "token_id": [student.user.tokens.get().pk],
        "invitation_id": [world.owner.user.invitations.get().pk],
        "code": [world.klass.code],
        "token": [share],
        "course_id": [world.course.pk],
        "pk": [world.homework.pk],
        "number": [1],
        "name": ["must.yaml"],
        "language": ["en"],
        "choice": ["mix"],
        "recipe": ["labels.1.predict.0", "labels.1.write.0"],
        "deal": ["first"],
        "lesson": ["90-extras", "homework"],
        "place": ["three-nodes", "import-student"],
    }
    every = {"assignment_id": [world.quiz.pk, world.lesson.pk, world.future.pk]}
    screens = ["story", *EXERCISES, "recap"]
    special = {
        "accounts:invitation": {"secret": [world.invitation]},
        "classes:dismiss-assistant": {"user_id": [world.assistant.user.pk]},
        "classes:dismissal": {"user_id": [world.invited.pk]},
        "classes:for-unit": {"name": ["exam", "unassigned"]},
        "lti:register": {"secret": [world.registration_link]},
        "accounts:reset": {"secret": [world.reset]},
        "classes:attempt": {"number": [1, 2], "place": [1, 2, 3, 4, 5, "summary"]},
        "classes:lesson": {"assignment_id": [world.lesson.pk, world.future.pk], "place": screens},
        "grades:override": {"seat_id": [student.seat.pk, world.classmate.seat.pk]},
        "classes:preview": {"assignment_id": [world.lesson.pk], "place": ["story", "must"]},
        "learn:figure": {"name": ["91-figures", "homework"], "place": ["switches", "story"]},
        "learn:lesson": {"name": ["90-extras", "homework"], "place": ["tick"]},
        "studio:edit": {"name": ["lesson.yaml", "story.en.md", "story.figure.yaml", "must.yaml", "tick.yaml"]},
        "studio:preview": {"place": ["story", "must"]},
        "studio:preview-part": {"place": ["try"]},
        **{key: {"token": [room.token]} for key in ("present:phone", "present:stage", "present:vote")},
        **{key: {"name": ["quiz-extras", "exam"], "place": ["summary"]} for key in ("learn:quiz", "learn:again")},
        **{key: {"name": ["must"]} for key in ("api:get_exercise", "api:grade_answer")},
        **dict.fromkeys(("api:list_assigned_exercises", "api:list_submissions"), every),
        **dict.fromkeys(("classes:assignment", "classes:clock", "grades:mine", "grades:work", "grades:charts"), every),
    }
    return usual | special.get(route, {})


def _visits(world, person, route, url):
    page = _ask(person, route, "get", url)
    yield page
    if route.startswith("api:"):
        yield _ask(person, route, "post", url, {}, content_type="application/json")
        if "/classes/" in url and not page.refused:
            yield _ask(
                person, route, "get", url, {"student": world.klass.seats.get(user=world.student.user).student_id}
            )
        return
    yield _ask(person, route, "post", url, FORM)
    if shown := re.search(r'data-version="(?P<version>\w+)" data-revision="(?P<revision>\d+)"', page.text):
        yield _ask(person, route, "get", url, {"show": 1})
        for action in ("check", "hint"):
            yield _ask(person, route, "post", url, {"do": action, **shown.groupdict(), "number": 1, "picked": TYPED})
    if state := re.search(r"revision(?:&quot;|\"): ?(\d+)", page.text.partition('id="wb-state"')[2]):
        for fields in (
            {"action": "view", "everything": "1", "selection": "pod:default/web"},
            {"action": "view", "tab": "pod.yaml", "text:pod.yaml": f"apiVersion: v1\nkind: Pod\n'{TYPED}': 1"},
            {"action": "command", "line": f"kubectl get '{TYPED}'"},
        ):
            yield _ask(person, route, "post", url, fields | {"revision": state[1]})
    if route == "classes:roster":
        yield _ask(
            person, route, "post", url, {"file": SimpleUploadedFile("a.csv", world.roster.replace(b"001", b"005"))}
        )
    if route == "classes:assign":
        yield from (_ask(person, route, "get", url, {"unit": unit}) for unit in ("exam", "unassigned"))
    if route == "studio:save":
        text = world.homework.files.get(name="must.yaml").text
        save = {"text": text, "edits": [], "redraw": True, "revision": 0, "writer": "tab", "sequence": 1}
        yield _ask(person, route, "post", url, save, content_type="application/json")


def _ask(person, route, method, url, data=None, **options):
    written = set()

    def note(execute, sql, *rest):
        written.update(WRITE.findall(sql))
        return execute(sql, *rest)

    client, cookies = person.client, copy.deepcopy(person.client.cookies)
    if route.startswith("api:") and hasattr(person, "token"):
        options["headers"] = {"Authorization": f"Bearer {person.token}"}
    with transaction.atomic(), connection.execute_wrapper(note):
        response = getattr(client, method)(url, data, **options)
        text = _text(response)
        if method == "post" and "messages" in response.cookies and "Location" in response:
            text += client.get("/account/").text  # Any page shows the message.
        transaction.set_rollback(True)
    client.cookies = cookies
    request = f"{method.upper()} {url} {'' if data is FORM else json.dumps(data, default=str)[:70]}"
    return Visit(route, request, response, f"{text}\n{response.get('Location', '')}".strip(), written)


def _text(response):
    if not zipfile.is_zipfile(file := io.BytesIO(response.content)):
        return response.text
    with zipfile.ZipFile(file) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())
