"""A registered platform, and people who come from it with a browser that has no JavaScript."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

from django.test import Client

from kschool.accounts.models import User
from kschool.lti import keys
from kschool.lti.models import Course, RegistrationLink
from tests.classes.school import Person

SITE = "http://testserver"


def words(response):
    return " ".join(html.unescape(response.text).split())


def field(response, name):
    return re.search(rf'name="{name}" value="([^"]*)"', response.text)[1]


def register(platform, origins=None):
    link = f"/lti/register/{RegistrationLink.issue(origins=origins or [platform.url])}"
    answer = Client().get(
        link, {"openid_configuration": f"{platform.url}/configuration", "registration_token": "one-time"}
    )
    share_keys(platform)
    return answer


def share_keys(platform):
    platform.tool_key, platform.tool_keys = keys.current().public_pem, Client().get("/lti/jwks").json()


class Guest(Person):
    def __init__(self, platform, subject, role="student", course="c1", **details):
        self.client, self.platform, self.subject, self.course = Client(), platform, subject, course
        platform.enrol(subject, role, course, **details)

    @property
    def user(self):
        return User.objects.get(identities__subject=self.subject, identities__issuer=self.platform.issuer)

    @property
    def seat(self):
        return self.user.seats.get()

    @property
    def klass(self):
        return Course.objects.get(context_id=self.course, platform__client_id=self.platform.client_id).klass

    def message(self, activity, cookies=True):
        """What the platform has the browser post to us."""
        sent_on = self.client.post("/lti/login", self.platform.login_parameters(self.subject, activity, self.course))
        if cookies:
            name, state = sent_on["Set-Cookie"].partition(";")[0].split("=")
            self.client.cookies[name] = state
        return self.platform.authorize(dict(parse_qsl(urlsplit(sent_on.url).query)))

    def arrive(self, activity, cookies=True):
        self.page = self.client.post("/lti/launch", self.message(activity, cookies))
        if 'name="ticket"' in self.page.text:
            self.ticket = field(self.page, "ticket")
        return self.page

    def press(self, **fields):
        self.page = self.client.post("/lti/continue", {"ticket": self.ticket, **fields}, headers={"Origin": SITE})
        return self.page

    def open(self, activity=None):
        self.arrive(activity or {})
        return self.press()

    def make_class(self):
        self.open()
        self.press(name="Cloud", time_zone="UTC")
        return self.klass

    def place(self, **choice):
        """The activity that deep linking adds to the course."""
        self.arrive(None)
        return self.platform.take_deep_link(field(self.press(**choice), "JWT"), self.course)

    def assign(self, unit="quiz-extras", **terms):
        return self.place(unit=unit, assign="", **{"late_credit": 0, "counts": "best", "answers": "closed"} | terms)
