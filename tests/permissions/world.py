"""A school in the middle of term, in which every text that a person typed is marked, and is hostile."""

import re
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import RequestFactory

from kschool.accounts import tokens
from kschool.accounts.invitations import invitation_path
from kschool.accounts.models import Appointment, User
from kschool.accounts.resets import reset_link
from kschool.classes.grades import regrading
from kschool.learn.models import Task
from kschool.lti.models import Platform, RegistrationLink
from kschool.site import jobs
from kschool.studio import drafts
from kschool.workbench.models import Work
from kschool.workbench.revisions import Precondition
from tests.classes.school import Person, School, hours
from tests.learn.extras import Visitor

HOSTILE = '"><x-evil><script>'
MARK = re.compile(r"ZZMARK([A-Z_]+?)ZZ")
"""It is long enough that no random token on a page spells one."""
EXERCISES = ("must", "close", "guess", "tick", "stages")
UNITS = Path(__file__).parent / "units"


def mark(name):
    """A spreadsheet would take it for a formula, and a careless page for markup."""
    return f"=ZZMARK{name.upper()}ZZ{HOSTILE}"


class World:
    """The addresses that are walked name the student's things. The other instructor has a class of their own."""

    def __init__(self):
        school, elsewhere = School(mark("class")), School(mark("other_class"), "li")
        self.klass, self.other_class = school.klass, elsewhere.klass
        self.owner, self.other, self.visitor = school.instructor, elsewhere.instructor, Visitor()
        self.assistant = Person("sun")
        self.klass.assistants.add(self.assistant.user)
        self.owner.post("/account/", name=mark("teacher"))
        self.homework, self.exam = self._publish("homework"), self._publish("exam")
        self._publish("homework", "future", QUESTION="FUTURE")
        self._publish("homework", "unassigned", QUESTION="UNASSIGNED", TITLE="UNASSIGNED")
        self.lesson = school.assign("homework", feedback=False, answers="never")
        self.quiz = school.assign("exam", attempts=2, feedback=True, answers="never")
        self.future = school.assign("future", opens=hours(24))
        self.student, self.classmate = self._enrol(school, "student"), self._enrol(school, "classmate")
        self._import_roster(school)
        self.extension = self.quiz.extensions.create(seat=self.student.seat, minutes=5)
        platform = Platform.objects.create(origins=["https://lms.test"])
        self.course = platform.courses.create(klass=self.klass, title=mark("class"))
        self.registration_link = RegistrationLink.issue(origins=platform.origins)
        self.regrade = self._fix_the_exam()
        self.invitation = invitation_path(self.owner.user, mark("invitation")).split("/")[-2]
        self.invited = User.objects.create(username="zhou", name=mark("teacher"), is_instructor=True)
        Appointment.objects.create(user=self.invited, inviter=self.owner.user)
        self.reset = reset_link(RequestFactory().get("/"), User.objects.create(username="zhao")).split("/")[-2]
        for role in ("student", "classmate", "other", "assistant", "owner"):
            person = getattr(self, role)
            person.token = tokens.issue(person.user, mark(f"{role}_private"))

    def release(self):
        for assignment in (self.lesson, self.quiz):
            self.owner.post(f"{assignment.get_absolute_url()}release/")
        jobs.run_pending()

    def task(self, scope):
        return Task.objects.get(learner__user=self.student.user, scope=scope, name="homework/must")

    def _publish(self, folder, name=None, **renamed):
        def fill(text):
            return re.sub(r"@(\w+)@", lambda found: mark(renamed.get(found[1], found[1])), text)

        texts = {path.name: fill(path.read_text()) for path in (UNITS / folder).iterdir()}
        draft = drafts.create(self.owner.user, name or folder, texts)
        answer = self.owner.client.post(f"{draft.get_absolute_url()}publish/", follow=True)
        assert draft.versions.exists(), answer.context["problems"]
        return draft

    def _enrol(self, school, role):
        """They have done the lesson, handed in one try at the quiz, and are in the middle of another."""
        person = school.student(role, name=mark(f"{role}_name"))
        person.post("/account/", name=mark(f"{role}_name"))
        self.klass.seats.filter(pk=person.seat.pk).update(student_id=f"={role[0]}{HOSTILE}")
        lesson = f"{self.lesson.get_absolute_url()}lesson/"
        self._answer(person, role, {name: f"{lesson}{name}/" for name in EXERCISES}, "check")
        for number in (1, 2):
            attempt = person.start(self.quiz, number)
            self._answer(person, role, {name: person.question(attempt, name) for name in EXERCISES}, "save")
            if number == 1:
                person.post(f"{attempt}summary/")
                jobs.run_pending()
        for assignment in (self.lesson, self.quiz):
            url = f"{school.url}grades/{assignment.pk}/{person.seat.pk}/override/"
            self.owner.post(url, points="1", comment=mark(f"{role}_comment"))
        self._play(person, mark(f"{role}_private"))
        return person

    def _answer(self, person, role, urls, action):
        person.fill(urls["must"], f"nodeSelector: {{teacher: li}}  # {mark(f'{role}_work')}")
        person.bench(urls["close"]).run(f"kubectl cordon room-1  # {mark(f'{role}_work')}")
        picks = {"guess": ["room-1"], "tick": [person.option(urls["tick"], "NodeName")]}
        picks["stages"] = re.findall(r'name="picked" value="(\w+)"', person.read(urls["stages"]))
        for name, url in urls.items():
            assert person.do(url, action, picked=picks.get(name, [])).status_code == 200

    def _play(self, person, text):
        page = person.bench("/playground/")
        page.edit(f"# {text}\n{page.texts['pod.yaml']}")
        page.run(f"kubectl annotate node node1 note='{text}'")
        person.post("/playground/three-nodes/shares/")
        own = person.user.learner.works.get(key="playground/three-nodes")
        Work(learner=own.learner, key=f"playground/import-{person.user.username}").store(own.timeline, Precondition())

    def _import_roster(self, school):
        cell = mark("roster").replace('"', '""')
        first = f'ID,Name,Section,Email\n001,"{cell}","{cell}",=1+1\n'
        self.roster = f'{first}"{cell}",Refused\n002,-1+1\n003,+1\n004,@SUM(1)\n'.encode()
        url = f"{school.url}students/roster/"
        preview = self.owner.post(url, file=SimpleUploadedFile("roster.csv", self.roster))
        self.owner.post(url, entries=re.search('"entries" value="(.*?)"', preview)[1])
        assert self.klass.seats.filter(name=mark("roster")).exists()

    def _fix_the_exam(self):
        """The regrade stays a preview."""
        text = self.homework.files.get(name="must.yaml").text
        self.homework.write({"must.yaml": text.replace("He waits for her.", "He waits.")})
        self.owner.post(f"{self.homework.get_absolute_url()}publish/")
        regrade = regrading.begin(self.quiz, self.owner.user)
        jobs.run_pending()
        return regrade
