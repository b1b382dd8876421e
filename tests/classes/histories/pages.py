"""A class on the real site, which is worked and read through its pages, its exports and its API."""

import csv
import html
import io
import re
from datetime import UTC, datetime, timedelta

from django.test import Client
from django.urls import reverse
from openpyxl import load_workbook

from kschool.accounts import tokens
from kschool.classes.models import Regrade
from kschool.course.lesson import read_unit
from kschool.course.screens import Folder
from kschool.site.jobs import run_pending
from kschool.studio.models import Draft, Edition
from tests.classes.histories.model import NEVER, Question
from tests.classes.school import School

EPOCH = datetime(2040, 6, 1, tzinfo=UTC)
PICKS = ("north", "south")
PREDICTION = "where"
_HEAD = "format: 1\ntitle: {title}\nsummary: S.\nminutes: 5\nlanguages: [en]\n"
_POD = (
    "{apiVersion: v1, kind: Pod, metadata: {name: web}, "
    "spec: {containers: [{name: main, image: nginx}], nodeSelector: {a: b}}}"
)


def exercise_file(name, question):
    """Its `why` names its version."""
    text = f"format: 1\ntitle: {name}\ntext: Wording {question.wording}.\nwhy: {' '.join(map(str, question))}\n"
    if name != PREDICTION:
        options = [
            f"{{right: {pick}}}" if pick == question.key else f"{{wrong: {pick}, why: Not so.}}" for pick in PICKS
        ]
        return f"{text}type: choice\noptions: [{', '.join(options)}]\n"
    return (
        f"{text}type: predict\nnodes: {{north: {{}}, south: {{}}}}\npod: web\nexpect: {question.key}\n"
        f"setup: [kubectl label node {question.key} a=b scene=s{question.scene}]\nfiles: {{pod.yaml: '{_POD}'}}\n"
    )


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def cells(page, row_text):
    row = next(each for each in re.findall(r"<tr>.*?</tr>", page, re.DOTALL) if row_text in each)
    return [words(each) for each in re.findall(r"<t[dh]\b.*?</t[dh]>", row, re.DOTALL)]


class Site(School):
    def __init__(self, names):
        super().__init__()
        self.students = {name: self.student(name, name=name) for name in names}
        self._tokens = {}

    def typed(self, minutes):
        moment = None if minutes in (None, NEVER) else EPOCH + timedelta(minutes=minutes)
        return moment.astimezone(self.klass.zone).strftime("%Y-%m-%dT%H:%M") if moment else ""

    def send(self, url, **fields):
        """The result has the words of the page that asked first, if one did, and whether the form was accepted."""
        response, asked = self.instructor.client.post(url, fields), ""
        if digest := re.search(r'name="confirmed" value="([^"]*)"', response.text):
            asked = words(response.text)
            response = self.instructor.client.post(url, fields | {"confirmed": digest[1]})
        assert response.status_code in (200, 302)
        return asked, response.status_code == 302

    def edit_student(self, model):
        seat = self.students[model.name].seat
        return self.send(f"{self.url}students/{seat.pk}/", student_id=seat.student_id, **vars(model))

    def weigh(self, klass, units):
        fields = {"total_out_of": klass.total_out_of or "", "drop_lowest": klass.drop_lowest}
        fields["absence_is_zero"] = klass.absence_is_zero
        for kind, model in klass.assignments.items():
            prefix = units[kind].assignment.pk
            fields[f"{prefix}-weight"] = "" if model.given_weight is None else model.given_weight
            fields[f"{prefix}-droppable"] = model.may_be_dropped
        return self.send(f"{self.url}grades/weights/", **fields)

    def canvas_file(self):
        text = self.instructor.client.get(f"{self.url}grades-canvas.csv").content.decode("utf-8-sig")
        return {row["Student"]: row for row in csv.DictReader(io.StringIO(text))}

    def api(self, person):
        if person not in self._tokens:
            self._tokens[person] = tokens.issue(person.user, "test")
        headers = {"Authorization": f"Bearer {self._tokens[person]}"}
        items = Client().get(f"/api/v1/classes/{self.klass.pk}/grades", headers=headers).json()["items"]
        return {each["name"]: each for each in items}

    def exports(self):
        """The result has each file's rows by student, and each row's cells by heading."""
        text = self.instructor.client.get(f"{self.url}grades.csv").content.decode("utf-8-sig")
        book = load_workbook(io.BytesIO(self.instructor.client.get(f"{self.url}grades.xlsx").content))
        workbook = [[*left, *right[2:]] for left, right in zip(*(sheet.values for sheet in book), strict=True)]
        return [
            {row[1]: dict(zip(headings, row, strict=True)) for row in rows}
            for headings, *rows in (list(csv.reader(io.StringIO(text))), workbook)
        ]


class Unit:
    """An instructor's own quiz or lesson, and its assignment."""

    def __init__(self, site, kind, questions, settings):
        self.site, self.kind = site, kind
        self.draft = Draft.objects.create(owner=site.instructor.user, name=kind)
        self.publish(questions)
        assert site.send(f"{site.url}assign/?unit={kind}", **self._form(settings))[1]
        self.assignment = site.klass.assignments.last()
        self.url = self.assignment.get_absolute_url()

    def publish(self, questions):
        listing = f"pools: [{{from: [{', '.join(questions)}]}}]\n"
        if self.kind == "lesson":
            listing = f"screens: [{', '.join(f'{{exercise: {name}}}' for name in questions)}]\n"
        files = {f"{name}.yaml": exercise_file(name, question) for name, question in questions.items()}
        files[f"{self.kind}.yaml"] = _HEAD.format(title=self.kind) + listing
        edition = Edition.of(read_unit(Folder(self.kind, files)), {}, self.site.instructor.user)
        self.draft.versions.create(number=self.draft.versions.count() + 1, edition=edition)

    def grades_url(self, name, *more):
        return reverse(f"grades:{name}", args=[self.site.klass.pk, self.assignment.pk, *more])

    def change(self, settings):
        return self.site.send(self.url, **self._form(settings))

    def set_points(self, points):
        return self.site.send(self.grades_url("points"), **{f"points-{self.kind}/{key}": points[key] for key in points})

    def set_section_due(self, section, due):
        fields = {"section": section, f"section-{self.assignment.pk}-due": self.site.typed(due)}
        sent = self.site.send(f"{self.site.url}dates/", **fields)
        self.site.send(f"{self.site.url}section/", section="")
        return sent

    def grant(self, student, due, minutes, attempts):
        fields = {"seat": student.seat.pk, "due": self.site.typed(due), "minutes": minutes, "attempts": attempts}
        return self.site.send(f"{self.url}extensions/", **{f"extension-{key}": fields[key] or "" for key in fields})

    def withdraw(self, student):
        return self.site.send(f"{self.url}extensions/{self.assignment.extensions.get(seat=student.seat).pk}/withdraw/")

    def release(self, *, undo):
        return self.site.send(f"{self.url}release/", **{"undo": ""} if undo else {})

    def regrade(self):
        self.site.send(self.grades_url("regrades"))
        run_pending()
        for preview in Regrade.objects.filter(assignment=self.assignment, applied=None):
            self.site.send(preview.get_absolute_url())
        run_pending()

    def override(self, student, points, number=0, name=""):
        asked = f"?exercise={self.kind}/{name}&attempt={number}" if name else ""
        fields = {"remove": ""} if points is None else {"points": float(points), "comment": "Seen."}
        assert self.site.send(self.grades_url("override", student.seat.pk) + asked, **fields)[1]

    def answer(self, student, url, action, name, pick):
        """It sends the pick whether or not the page offers that, as an old tab would."""
        page = student.client.get(url).text
        shown = re.search(r'data-version="(?P<version>\w+)" data-revision="(?P<revision>\d+)"', page)
        if shown:
            if name != PREDICTION:
                pick = re.search(rf'name="picked" value="(\w+)"[^>]*>\s*<span[^>]*>{pick}<', page)[1]
            student.client.post(url, {"do": action, "picked": pick, **shown.groupdict()})

    def version_shown(self, student, name):
        """A student may still have an older version of a lesson's exercise, where their answer cannot follow."""
        task = self.assignment.tasks.filter(learner__user=student.user, name=f"{self.kind}/{name}").first()
        if task is None:
            return None
        key, wording, scene = str(task.question.why).split()
        return Question(key, int(wording), int(scene))

    def _form(self, settings):
        dates = {name: self.site.typed(settings[name]) for name in ("due", "late_until")}
        return {name: "" if value is None else value for name, value in (settings | dates).items()} | {"feedback": "on"}
