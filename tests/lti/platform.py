"""A learning platform on loopback, made of other people's code, with the habits of Moodle or of Canvas added.

Either Open edX's `LtiAdvantageConsumer` or `lti1p3platform` signs a launch. Both check every request for a token and
every deep link, Open edX checks each access token, and `lti1p3platform` serves the roster.
"""

import json
import re
import threading
import time
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.service_connector import NamesRoleProvisioningService
from lti_consumer.data import Lti1p3LaunchData
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer
from lti_consumer.utils import cache_lti_1p3_launch_data

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
ROLES = {
    "teacher": [f"{ROLE}#Instructor"],
    "assistant": [f"{ROLE}#Instructor", f"{ROLE}/Instructor#TeachingAssistant"],
    "student": [f"{ROLE}#Learner"],
    "test student": [f"{ROLE}#Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"],
    "observer": [f"{ROLE}#Mentor", "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"],
}


@cache
def key_pair(name):
    key, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()


class Configured(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class Message(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class Roster(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context(self.course, self.course, self.course)

    def get_member_data_page(self, page=0):
        return {"content": self.members[int(page) * 50 :][:50], "has_next": False}


class Platform:
    def __init__(self, habits="moodle", signer="edx", client_id="client-1"):
        self.habits, self.signer, self.client_id = habits, signer, client_id
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        self.url = self.issuer = f"http://127.0.0.1:{self.server.server_port}"
        self.key, self.deployment = "first", "deployment-1"
        self.tool = self.tool_key = self.tool_keys = None
        """With `tool_key` and `tool_keys` left empty, the platform fetches the tool's keys when it needs them."""
        self.people, self.activities, self.columns, self.launches = {}, [], [], []
        self.grades, self.stamps, self.requests = {}, {}, []
        self.unpublished, self.attempts_used_up = set(), False
        self.interfere = lambda method, path: None
        """It may return an answer to give in place of the right one."""
        self.loses_answers = False

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def enrol(self, subject, role="student", course="c1", **details):
        self.people[course, subject] = {"user_id": subject, "roles": ROLES[role], "name": subject.title(), **details}

    def calls(self, ending):
        return sum(path.endswith(ending) for _method, path in self.requests)

    def login_parameters(self, subject, activity=None, course="c1"):
        """Without an activity, the launch is for deep linking."""
        self.launches.append((course, activity))
        hints = {"login_hint": subject, "lti_message_hint": str(len(self.launches) - 1)}
        return {"iss": self.issuer, "client_id": self.client_id, "lti_deployment_id": self.deployment, **hints}

    def authorize(self, query):
        course, activity = self.launches[int(query["lti_message_hint"])]
        person = self.people[course, query["login_hint"]]
        sign = self._sign_with_edx if self.signer == "edx" else self._sign_with_lti1p3platform
        signed = sign(query, person, course, activity)
        return {"state": signed["state"], "id_token": signed["id_token"]}

    def resigned(self, token, key=None, **changes):
        claims = jwt.decode(token, options={"verify_signature": False}) | changes
        return jwt.encode(claims, key_pair(key or self.key)[0], "RS256", jwt.get_unverified_header(token))

    def take_deep_link(self, token, course="c1"):
        edx = self._edx()
        edx.enable_deep_linking("", "")
        [item] = edx.check_and_decode_deep_linking_token(token)
        assert self._configured().validate_deeplinking_resp({"JWT": token}) == [item]
        claims = jwt.decode(token, options={"verify_signature": False})
        assert (claims["iss"], claims["aud"]) == (self.client_id, self.issuer)
        assert claims[CLAIM + "deployment_id"] == self.deployment
        column = self._add_column(course, item["lineItem"])["id"] if "lineItem" in item else None
        self.activities.append({"title": item["title"], "custom": item["custom"], "column": column})
        return self.activities[-1]

    def _registration(self):
        private, public = key_pair(self.key)
        registration = Registration().set_iss(self.issuer).set_client_id(self.client_id)
        registration.set_deployment_id(self.deployment).set_platform_private_key(private).set_platform_public_key(
            public
        )
        if self.tool:
            launch = self.tool[TOOL]["target_link_uri"]
            registration.set_launch_url(launch).set_deeplink_launch_url(launch)
            registration.set_tool_key_set_url(self.tool["jwks_uri"]).set_tool_key_set(self.tool_keys)
        return registration

    def _configured(self):
        return Configured(registration=self._registration())

    def _edx(self):
        tool, key_id = self.tool, Registration.get_jwk(key_pair(self.key)[1])["kid"]
        edx = LtiAdvantageConsumer(
            *(self.issuer, tool["initiate_login_uri"], tool[TOOL]["target_link_uri"], self.client_id, self.deployment),
            *(None, key_id, tool["redirect_uris"], self.tool_key, None if self.tool_key else tool["jwks_uri"]),
        )
        edx.key_handler = _edx_keys(type(edx.key_handler), self.key, key_id)
        return edx

    def _sign_with_edx(self, query, person, course, activity):
        edx = self._edx()
        edx.set_user_data(person["user_id"], None, person["name"], "same@example.org")
        edx.lti_claim_user_data |= {CLAIM + "roles": person["roles"], **_student_id(person)}
        edx.set_context_claim(course, context_title=f"Course {course}")
        edx.set_resource_link_claim("link")
        edx.enable_deep_linking(edx.launch_url, f"{self.url}/{course}/return")
        edx.enable_ags(f"{self.url}/{course}/columns?type_id=1", activity and activity.get("column"), True)
        edx.enable_nrps(f"{self.url}/{course}/members")
        edx.set_dl_content_launch_parameters(custom=activity and activity.get("custom"))
        kind = "LtiDeepLinkingRequest" if activity is None else "LtiResourceLinkRequest"
        data = Lti1p3LaunchData(person["user_id"], None, "config", "link", message_type=kind)
        return edx.generate_launch_request(query | {"lti_message_hint": cache_lti_1p3_launch_data(data)})

    def _sign_with_lti1p3platform(self, query, person, course, activity):
        message = Message(SimpleNamespace(get_data=query), self._configured())
        message.set_user_data(person["user_id"], person["roles"], person["name"], "same@example.org")
        message.set_extra_claims(_student_id(person))
        message.set_launch_context_claim(course, context_title=f"Course {course}")
        message.set_ags(f"{self.url}/{course}/columns?type_id=1", activity and activity.get("column"))
        message.set_nrps(f"{self.url}/{course}/members")
        if activity is None:
            message.set_dl(f"{self.url}/{course}/return")
        else:
            message.set_resource_link_claim("link")
            message.set_custom_parameters_claim(activity.get("custom", {}))
        return message.lti_launch()

    def answer(self, method, target, headers, body):
        path, query = urlsplit(target).path, dict(parse_qsl(urlsplit(target).query))
        self.requests.append((method, path))
        if interference := self.interfere(method, path):
            return interference
        bearer = headers.get("Authorization", "").removeprefix("Bearer ")
        match path.split("/")[1:]:
            case ["configuration"] if bearer == "one-time":
                return 200, self._configuration()
            case ["register"] if bearer == "one-time":
                self.tool = json.loads(body)
                return 201, self.tool | {"client_id": self.client_id, TOOL: {"deployment_id": self.deployment}}
            case ["keys"]:
                return 200, self._configured().get_jwks()
            case ["token"]:
                return self._token(dict(parse_qsl(body.decode())))
            case ["frame"]:
                return 200, _page(
                    f'<iframe title="tool" width="900" height="700" src="{escape(query["src"])}"></iframe>'
                )
            case ["authorize"]:
                fields = "".join(
                    f'<input name="{name}" value="{each}">' for name, each in self.authorize(query).items()
                )
                form = f'<form method="post" action="{query["redirect_uri"]}">{fields}</form>'
                return 200, _page(f"{form}<script>document.forms[0].submit()</script>")
            case [course, "return"]:
                return 200, _page(
                    f"Added {self.take_deep_link(dict(parse_qsl(body.decode()))['JWT'], course)['title']}"
                )
            case [course, "members"]:
                return self._members(course, query, headers)
            case [course, "columns"] if self._edx().check_token(bearer, [SCOPE + "lineitem"]):
                return self._columns(course, query, body)
            case [course, "columns", number, "scores"] if self._edx().check_token(bearer, [SCOPE + "score"]):
                assert (headers["Content-Type"], query) == ("application/vnd.ims.lis.v1.score+json", {"type_id": "1"})
                answer = self._score(course, int(number), json.loads(body))
                return (504, {}) if self.loses_answers else answer
        return 404, {}

    def _configuration(self):
        choosing = {"type": "LtiDeepLinkingRequest", "placements": ["assignment_selection", "editor_button"]}
        return {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.url}/authorize",
            "registration_endpoint": f"{self.url}/register",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {
                "messages_supported": [choosing] if self.habits == "canvas" else ["LtiDeepLinkingRequest"]
            },
        }

    def _token(self, form):
        claims = jwt.decode(form["client_assertion"], options={"verify_signature": False})
        assert (claims["iss"], claims["sub"], claims["aud"]) == (self.client_id, self.client_id, f"{self.url}/token")
        self._configured().tool_validate_and_decode(form["client_assertion"])
        return 200, self._edx().access_token(form)

    def _members(self, course, query, headers):
        request = SimpleNamespace(method="GET", headers=headers, get_data=query)
        service = Roster(request, self._configured(), f"{self.url}/{course}/members")
        service.course, service.members = course, [each for key, each in self.people.items() if key[0] == course]
        if self.habits == "moodle":
            service.members = [
                each | {"roles": [role.removeprefix(f"{ROLE}#") for role in each["roles"]]} for each in service.members
            ]
        page = int(query.get("page", 0)) + 1
        links = {"Link": f'<{self.url}/{course}/members?page={page}>; rel="next"'}
        return 200, service.handle_get_members().result, links if page * 50 < len(service.members) else {}

    def _columns(self, course, query, body):
        if body:
            return 201, self._add_column(course, json.loads(body))
        own, page = [each for each in self.columns if f"/{course}/" in each["id"]], int(query.get("page", 0))
        links = {"Link": f"<?{urlencode(query | {'page': page + 1})}>; rel=next"}
        return 200, own[page : page + 1], links if page + 1 < len(own) else {}

    def _add_column(self, course, description):
        assert description["scoreMaximum"] > 0
        self.columns.append(description | {"id": f"{self.url}/{course}/columns/{len(self.columns)}?type_id=1"})
        return self.columns[-1]

    def _score(self, course, column, score):
        cell, stamp = (column, score["userId"]), datetime.fromisoformat(score["timestamp"]).timestamp()
        assert re.search(r"\.\d{3}\+00:00$", score["timestamp"])
        is_student = self.people.get((course, score["userId"]), {}).get("roles") == ROLES["student"]
        if self.habits == "moodle":
            if not is_student:
                return 400, {"reason": "Not a student"}
            if int(stamp) <= int(self.stamps.get(cell, 0)):
                return 409, {"reason": "Not newer"}
        else:
            is_new = score.get("https://canvas.instructure.com/lti/submission", {}).get("new_submission", True)
            if stamp < self.stamps.get(cell, 0):
                return 400, {"message": "Older"}
            if not is_student or column in self.unpublished or (is_new and self.attempts_used_up):
                return 422, {"message": "Unpublished" if column in self.unpublished else "Not allowed"}
        self.stamps[cell] = stamp
        is_graded = score["gradingProgress"] == "FullyGraded" and "scoreGiven" in score
        self.grades[cell] = (score["scoreGiven"], score["scoreMaximum"]) if is_graded else None
        return 200, {}


@cache
def _edx_keys(handler, name, key_id):
    """Loading a private key is slow."""
    return handler(key_pair(name)[0], key_id)


def _student_id(person):
    return {CLAIM + "lis": {"person_sourcedid": person.get("lis_person_sourcedid")}}


def _page(body):
    return f'<!doctype html><link rel="icon" href="data:,"><title>Platform</title>{body}'


def slowly(seconds):
    return lambda method, path: time.sleep(seconds) or (503, {})


def _handler(platform):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            try:
                status, document, *more = platform.answer(self.command, self.path, self.headers, body)
            except jwt.InvalidTokenError:
                status, document, more = 401, {}, []
            is_page = isinstance(document, str)
            content = (document if is_page else json.dumps(document)).encode()
            self.send_response(status)
            usual = {"Content-Type": "text/html" if is_page else "application/json", "Content-Length": len(content)}
            for name, value in (usual | dict(*more)).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        do_POST = do_GET  # noqa: N815

        def log_message(self, *arguments):
            pass

    return Handler
