"""A class on the small course of tests/learn, and the people in it."""

import re
from datetime import timedelta
from html.parser import HTMLParser

from django.utils import timezone

from kschool.accounts.models import User
from kschool.classes.models import Assignment, Class
from kschool.studio import library
from tests.learn.extras import Visitor

RIGHT = "nodeSelector: {teacher: wang}"


def hours(count):
    return timezone.now() + timedelta(hours=count)


class Tab(HTMLParser):
    """It holds what a browser would send from the forms of a page."""

    def __init__(self, page):
        super().__init__()
        self.fields = {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and "selected" in given:
            self.fields[self.select] = given["value"]
        elif given.get("type") == "checkbox":
            self.fields |= {given["name"]: "on"} if "checked" in given else {}
        elif tag == "input" and "name" in given:
            self.fields.setdefault(given["name"], given.get("value", ""))


class Person(Visitor):
    def __init__(self, username, **fields):
        super().__init__()
        self.user = User.objects.create(username=username, **fields)
        self.client.force_login(self.user)

    def post(self, url, **fields):
        """The page that it leads to."""
        return self.client.post(url, fields, follow=True).text

    def confirm(self, url, **fields):
        """Sends a form, and agrees to its effects if it is asked to."""
        page = self.post(url, **fields)
        asked = re.search(r'name="confirmed" value="([^"]*)"', page)
        return self.post(url, **fields, confirmed=asked[1]) if asked else page

    def start(self, assignment, number=1):
        """The address of the questions."""
        url = self.client.post(f"{assignment.get_absolute_url()}start/", {"number": number}).url
        return url.removesuffix("1/") if url.endswith(f"/{number}/1/") else url

    def question(self, attempt, title):
        position = next(task.position for task in self.user.learner.tasks.order_by("-id") if task.name.endswith(title))
        return f"{attempt}{position}/"


class School:
    def __init__(self, name="Cloud", instructor="wang"):
        self.instructor = Person(instructor, is_instructor=True)
        self.klass = Class.objects.create(name=name, time_zone="Asia/Shanghai")
        self.klass.instructors.add(self.instructor.user)
        self.url = self.klass.get_absolute_url()

    def student(self, username="ming", **seat):
        student = Person(username)
        student.seat = self.klass.seats.create(student_id=f"S{student.user.pk:05}", user=student.user, **seat)
        return student

    def assign(self, unit="quiz-extras", **terms):
        assignment = Assignment.usual(self.klass, library.pin(self.instructor.user, unit))
        vars(assignment).update(terms)
        assignment.save()
        return assignment
