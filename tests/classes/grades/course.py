"""An instructor's own copy of the small lesson, which can be fixed, and shortcuts to the work in it."""

import html

from django.urls import reverse

from kschool.classes.grades.marks import marks_of
from kschool.classes.models import Assignment, Regrade
from kschool.course.catalog import installed
from kschool.course.lesson import read_unit
from kschool.course.screens import Folder
from kschool.site.jobs import run_pending
from kschool.studio.models import Draft, Edition

AFFINITY = (
    "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
    "{nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang]}]}]}}}"
)
QUIZ = "format: 1\ntitle: Test\nsummary: Two.\nminutes: 5\nlanguages: [en]\npools:\n  - from: [guess, tick]\n"


class Course:
    def __init__(self, school, quiz=False, edits=(), **terms):
        self.school, self.instructor = school, school.instructor
        self.files = dict(installed().lessons["90-extras"].folder.files)
        if quiz:
            self.files = {"quiz.yaml": QUIZ, **{name: self.files[name] for name in ("guess.yaml", "tick.yaml")}}
        self.draft = Draft.objects.create(owner=self.instructor.user, name="test" if quiz else "own")
        self.publish(*edits)
        self.pk = school.assign(self.draft.name, **terms).pk

    @property
    def assignment(self):
        return Assignment.objects.get(pk=self.pk)

    def publish(self, *edits):
        """Each edit is a file, a text in it, and its replacement."""
        for name, old, new in edits:
            assert old in self.files[name]
            self.files[name] = self.files[name].replace(old, new)
        edition = Edition.of(read_unit(Folder(self.draft.name, dict(self.files))), {}, self.instructor.user)
        self.draft.versions.create(number=self.draft.versions.count() + 1, edition=edition)

    def url(self, name, *more):
        return reverse(f"grades:{name}", args=[self.school.klass.pk, self.pk, *more])

    def screen(self, name):
        return f"{self.assignment.get_absolute_url()}lesson/{name}/"

    def write(self, student, text):
        student.fill(self.screen("must"), text)
        return student.check(self.screen("must"))

    def guess(self, student, node):
        return student.check(self.screen("guess"), node)

    def tick(self, student, *options):
        url = self.screen("tick")
        return student.check(url, *(student.option(url, each) for each in options))

    def sit(self, student, node, number=1, hand_in=True):
        """A try at the quiz, with an answer to one question of the two."""
        attempt = student.start(self.assignment, number)
        student.do(student.question(attempt, "guess"), "save", picked=node)
        if hand_in:
            student.client.post(f"{attempt}summary/")
            run_pending()

    def mark(self, student):
        return marks_of(student.seat, [self.assignment])[self.pk]

    def override(self, seat, exercise="", attempt=0, **fields):
        asked = f"?exercise={self.draft.name}/{exercise}&attempt={attempt}" if exercise else ""
        return html.unescape(
            self.instructor.post(self.url("override", seat.pk) + asked, **{"comment": "Seen."} | fields)
        )

    def begin(self):
        self.instructor.post(self.url("regrades"))
        return Regrade.objects.get(applied=None).get_absolute_url()

    def preview(self):
        url = self.begin()
        run_pending()
        return self.instructor.client.get(url)

    def regrade(self):
        url = self.preview().wsgi_request.path
        record = self.instructor.client.post(url, follow=True)
        run_pending()
        return record
