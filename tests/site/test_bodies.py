import tracemalloc
from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.urls import URLResolver, get_resolver
from hypothesis import example, given
from hypothesis import strategies as st

from kschool.site.bodies import read_form

FORM = "application/x-www-form-urlencoded"


@given(st.lists(st.tuples(st.text(), st.text())))
@example([("a\\x41", "\\N{DASH} \\ %41 + \r\n\0 中"), ("a\\x41", ""), ("", "")])
def test_a_form_is_read_as_django_reads_it(fields):
    body = urlencode(fields).encode()

    for written in (body, body.replace(b"%5C", b"\\").replace(b"%E4%B8%AD", "中".encode())):
        assert read_form(written) == QueryDict(written)


def test_a_form_of_escapes_takes_a_small_multiple_of_its_size():
    body = b"text=" + b"%41" * 1_000_000
    tracemalloc.start()
    try:
        read_form(body)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert peak < 5 * len(body)


@pytest.mark.parametrize("body", ["a=100%", "a=%zz", "a&" * 2000], ids=["cut", "not hex", "too many"])
def test_a_form_that_no_browser_sends_is_a_bad_request(client, body):
    assert client.post("/language/", body, content_type=FORM).status_code == 400


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/account/sign-in/", "64 KiB"),
        ("/nowhere", "64 KiB"),
        ("/lessons/a/b/", "4 MiB"),
        ("/studio/import/", "9 MiB"),
        ("/api/v1/simulate", "16 MiB"),
        ("/playground/", "49 MiB"),
    ],
)
def test_each_address_names_its_own_limit(client, path, limit):
    response = client.post(path, CONTENT_LENGTH=str(63 << 20))

    assert (response.status_code, limit in response.text) == (413, True)


def test_a_page_that_saves_too_much_gets_words_to_show(client):
    response = client.post("/lessons/a/b/", CONTENT_LENGTH=str(5 << 20), headers={"Page-User": ""})

    assert "4 MiB" in response.json()["refusal"]


def names(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        if isinstance(pattern, URLResolver):
            yield from names(pattern, f"{pattern.namespace}:" if pattern.namespace else prefix)
        else:
            yield f"{prefix}{pattern.name}"


def test_every_limit_is_for_an_address_that_exists(settings):
    assert set(settings.BODY_LIMITS) <= set(names(get_resolver()))
