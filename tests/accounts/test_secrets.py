"""Invitations, reset links and tokens."""

import re
from functools import partial

import pytest
from django.core import serializers
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.utils import timezone

from kschool.accounts import tokens
from kschool.accounts.invitations import first_instructor_path, invitation_path
from kschool.accounts.models import Invitation, Reset, Token, User
from kschool.accounts.resets import reset_link
from tests.accounts.people import account, sign_in, sign_up, signed_in, who
from tests.accounts.together import at_once

pytestmark = pytest.mark.django_db

NEW = {"password": "a quiet room upstairs"}


@pytest.fixture
def wang():
    return account("wang", is_instructor=True)


def shown(response):
    assert "no-store" in response["Cache-Control"]
    return re.search(r'id="secret" value="([^"]+)"', response.text)[1]


def instructors():
    return sorted(User.objects.filter(is_instructor=True).values_list("username", flat=True))


def test_every_servers_link_works_until_one_is_used(client):
    one, other = first_instructor_path(), first_instructor_path()
    assert [client.get(each).status_code for each in (one, other)] == [200, 200]

    sign_up(client, "wang", one)

    assert [sign_up(Client(), "late", each).status_code for each in (one, other)] == [404, 404]
    assert (who(client), instructors(), first_instructor_path()) == ("wang", ["wang"], None)


def test_a_link_printed_just_as_the_first_instructor_came_is_dead(client, wang):
    assert client.get(invitation_path(None)).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_of_people_who_use_first_links_at_once_one_gets_an_account():
    links = [first_instructor_path(), first_instructor_path()] * 3

    answers = at_once(*(partial(sign_up, Client(), f"user{at}", link) for at, link in enumerate(links)))

    assert sorted(each.status_code for each in answers) == [302] + [404] * 5
    assert User.objects.get().is_instructor


def test_an_invitation_survives_a_refused_form_and_works_once(wang):
    link = shown(signed_in(wang).post("/account/instructors/", {"label": "Teacher Li"}))

    answers = [sign_up(Client(), username, link).status_code for username in ("wang", "li", "late")]

    assert (answers, instructors()) == ([200, 302, 404], ["li", "wang"])


def test_a_student_can_accept_with_their_account_and_an_instructor_spends_nothing(wang):
    link, student = invitation_path(wang), signed_in(account())

    signed_in(wang).post(link)
    student.get(link)
    assert instructors() == ["wang"]
    student.post(link)

    assert instructors() == ["lisi", "wang"]


def test_only_its_maker_revokes_an_invitation(client, wang):
    link = invitation_path(wang)
    revoke = f"/account/instructors/{Invitation.objects.get().pk}/revoke/"

    signed_in(account("li", is_instructor=True)).post(revoke)
    assert client.get(link).status_code == 200
    signed_in(wang).post(revoke)

    assert client.get(link).status_code == 404


def test_links_expire(client, rf, wang):
    links = [invitation_path(wang), reset_link(rf.get("/"), account())]
    lives = [model.objects.get().expires - timezone.now() for model in (Invitation, Reset)]
    assert [round(life.total_seconds() / 3600) for life in lives] == [7 * 24, 24]

    for model in (Invitation, Reset):
        model.objects.update(expires=timezone.now())

    assert [client.get(link).status_code for link in links] == [404, 404]


def test_a_reset_link_works_once_even_while_the_password_is_throttled(client, rf):
    user = account()
    link, elsewhere = reset_link(rf.get("/"), user), signed_in(user)
    for _ in range(11):
        sign_in(client, password="wrong")

    assert "lisi" in client.get(link).text
    assert "too short" in client.post(link, {"password": "abc"}).text
    client.post(link, NEW)

    assert who(client) == "lisi"
    assert User.objects.get().check_password(NEW["password"])
    assert (Client().post(link, NEW).status_code, elsewhere.get("/account/").status_code) == (404, 302)


def test_a_new_reset_link_replaces_the_old_and_uses_the_public_address(client, rf, settings):
    user = account()
    old = reset_link(rf.get("/"), user)
    settings.PUBLIC_URL = "http://kschool.localhost"

    new = reset_link(rf.get("/"), user)

    assert new.startswith("http://kschool.localhost/account/reset/")
    assert [client.get(each).status_code for each in (old, new)] == [404, 200]


def test_no_reset_link_opens_an_instructors_account(client, rf, wang):
    with pytest.raises(PermissionDenied):
        reset_link(rf.get("/"), wang)
    link = reset_link(rf.get("/"), account())
    User.objects.update(is_instructor=True)

    assert client.post(link, NEW).status_code == 404


def test_a_token_is_shown_once_and_works_until_it_is_revoked(wang):
    browser = signed_in(wang)
    token = shown(browser.post("/account/tokens/", {"label": "marks"}))
    ask = partial(Client().get, "/api/v1/classes", headers={"Authorization": f"Bearer {token}"})
    revoke = f"/account/tokens/{Token.objects.get().pk}/revoke/"

    assert "already have" in browser.post("/account/tokens/", {"label": "marks"}).text
    signed_in(account()).post(revoke)
    assert ask().status_code == 200
    page = browser.get("/account/tokens/").text
    assert "Last used" in page
    assert token not in page
    browser.post(revoke)

    assert ask().status_code == 401


def test_neither_a_session_nor_a_disabled_accounts_token_opens_the_api(wang):
    assert signed_in(wang).get("/api/v1/classes").status_code == 401
    token = tokens.issue(wang, "marks")
    User.objects.update(is_active=False)

    assert tokens.holder_of(token) is None


def test_the_database_holds_no_secret(rf, wang):
    made = invitation_path(wang), reset_link(rf.get("/"), account()), tokens.issue(wang, "marks")

    stored = serializers.serialize("json", [model.objects.get() for model in (Invitation, Reset, Token)])

    assert [re.search("[0-9a-f]{40}", each)[0] in stored for each in made] == [False] * 3
