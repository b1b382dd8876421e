import os
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from kschool.cli import lti as command
from kschool.cli.console import Failure
from kschool.lti.models import Course, Platform, RegistrationLink
from kschool.lti.origins import origin_of
from kschool.lti.problems import Problem
from kschool.site.models import Job
from tests.classes.school import School
from tests.lti.campus import SITE, Guest, register, share_keys, words
from tests.lti.platform import TOOL


@pytest.fixture
def kschool(settings, capsys):
    settings.PUBLIC_URL = SITE

    def run(*typed):
        parser = ArgumentParser()
        command.add_arguments(parser)
        assert command.run(parser.parse_args(typed)) == 0
        return capsys.readouterr().out

    return run


def test_a_link_registers_one_platform_and_a_preview_does_not_use_it_up(new_platform, kschool, client):
    platform = new_platform("canvas")
    link = kschool("link", f"{platform.url}/my/").split()[-1]
    given = {"openid_configuration": f"{platform.url}/configuration", "registration_token": "one-time"}

    assert "pastes this page" in client.get(link).text
    assert "HTTP 404" in client.get(link, given | {"registration_token": "stale"}).text
    done = client.get(link, given)

    assert f"frame-ancestors {platform.url}" in done["Content-Security-Policy"]
    assert "X-Frame-Options" not in done
    assert platform.tool[TOOL]["messages"][0]["placements"] == ["assignment_selection"]
    assert "works once" in client.get(link, given).text
    assert Platform.objects.get().deployments == [platform.deployment]


def test_a_link_serves_only_the_address_that_it_was_made_for(new_platform):
    meant, other = new_platform(), new_platform()

    assert "not one of the platform's registered addresses" in words(register(other, [meant.url]))
    assert (other.requests, Platform.objects.count()) == ([], 0)


def test_a_platform_cannot_take_the_issuer_of_another(platform, new_platform):
    impostor = new_platform(client_id="client-2")
    impostor.issuer = platform.issuer

    assert "its keys at another host" in words(register(impostor))
    assert impostor.tool is None


def test_by_hand_with_the_key_as_text_and_a_second_deployment(platform, kschool):
    kschool("remove", str(Platform.objects.get().pk))
    urls = [
        f"--{name}-url={platform.url}/{path}"
        for name, path in (("login", "authorize"), ("token", "token"), ("keys", "keys"))
    ]
    adding = (
        "add",
        platform.url,
        "--issuer",
        platform.issuer,
        "--client-id",
        platform.client_id,
        "--deployment=0",
        *urls,
    )
    kschool(*adding)
    teacher = Guest(platform, "wang", "teacher")

    advice = words(teacher.arrive({})).partition("kschool lti ")[2].partition("<")[0]
    kschool(*advice.split())

    assert teacher.make_class()
    assert platform.tool_key in kschool("show")
    with pytest.raises(Failure, match="registered already"):
        kschool(*adding)


def test_our_key_can_be_rotated_and_the_one_before_stays_published(teacher, platform, kschool, client):
    [first] = client.get("/lti/jwks").json()["keys"]
    kschool("rotate")
    share_keys(platform)

    assert teacher.assign()
    assert client.get("/lti/jwks").json()["keys"][1:] == [first]
    assert set(first) == {"kty", "alg", "use", "kid", "n", "e"}
    kschool("rotate")
    assert first not in client.get("/lti/jwks").json()["keys"]


def test_removing_a_platform_keeps_its_class_and_ends_its_job(teacher, kschool, wait):
    klass = teacher.klass
    kschool("remove", str(Platform.objects.get().pk))
    wait()

    assert list(klass.instructors.all()) == [teacher.user]
    assert not Course.objects.exists()
    assert not Job.objects.filter(name="sync_course").exists()


def test_a_link_needs_our_address_and_a_safe_one_of_the_platform(db, kschool, settings):
    with pytest.raises(Failure, match="not an HTTPS address"):
        kschool("link", "http://moodle.example.org")
    settings.PUBLIC_URL = ""
    with pytest.raises(Failure, match="KSCHOOL_URL"):
        kschool("link", "https://moodle.example.org")
    assert not RegistrationLink.objects.exists()


@pytest.mark.parametrize(
    "url",
    ["https://a.test@b.test", "https://a.test\\@b.test", "https://a.test; x", "https://a.test:99999", "//a.test", ""],
)
def test_an_address_that_could_be_read_in_two_ways_has_no_origin(url):
    with pytest.raises(Problem):
        origin_of(url)


def test_without_a_platform_nothing_shows_or_runs(db, client, wait):
    school = School()
    school.assign("04-must")
    wait()

    assert "/platform/" not in school.instructor.read(f"{school.url}grades/")
    assert school.instructor.client.get(f"{school.url}platform/").status_code == 404
    assert not Job.objects.filter(name="sync_course").exists()
    assert "is not registered" in client.get("/lti/login", {"iss": "https://lms.test", "login_hint": "1"}).text
    assert len(client.get("/lti/jwks").json()["keys"]) == 1


def test_the_site_loads_without_the_libraries():
    modules = "kschool.urls, kschool.lti.templatetags.platforms"
    code = f"import django, sys; django.setup(); import {modules}; print(*sys.modules)"
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    loaded = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)

    assert {"kschool.lti.urls", "jwt", "httpx", "cryptography"} & set(loaded.stdout.split()) == {"kschool.lti.urls"}
