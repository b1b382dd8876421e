from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from kschool.accounts import sessions
from kschool.accounts.models import RateLimitCounter
from kschool.accounts.rate_limits import RateLimit
from kschool.accounts.views import authentication
from tests.accounts.people import account, sign_in, sign_out, sign_up, signed_in, who
from tests.accounts.together import at_once

pytestmark = pytest.mark.django_db


def guess(times, username="lisi", **where):
    return [sign_in(Client(), username, "wrong", **where).status_code for _ in range(times)]


@pytest.mark.parametrize("exists", [True, False])
def test_the_eleventh_guess_is_refused_whoever_it_is_about(client, exists):
    if exists:
        account()

    assert guess(5) + guess(5, "Li Si") == [200] * 10
    refusal = sign_in(client)

    assert (refusal.status_code, who(client)) == (429, None)
    assert "Try again in 15 minutes" in refusal.text


def test_the_wait_ends(client):
    account()
    guess(11)
    RateLimitCounter.objects.update(expires=timezone.now())

    sign_in(client)

    assert who(client) == "lisi"


def test_a_classroom_that_mistypes_is_not_locked_out(client):
    account()
    for number in range(5):
        guess(11, f"classmate{number}")

    sign_in(client)

    assert who(client) == "lisi"


def test_right_passwords_are_not_counted():
    account()

    assert {sign_in(Client()).status_code for _ in range(12)} == {302}


def test_a_classmate_cannot_lock_anyone_out_of_their_own_browser_or_network(client):
    account()
    sign_in(client)
    sign_out(client)

    assert guess(120)[-1] == 429

    assert sign_in(client).status_code == sign_in(Client(), address="192.0.2.7").status_code == 302


def test_a_browser_is_known_only_for_those_who_signed_in_at_it(client):
    account(), account("zhangsan")
    sign_in(client, "zhangsan")
    sign_out(client)
    guess(10)

    assert sign_in(client).status_code == 429


def test_a_known_browser_is_limited_too(client):
    account()
    sign_in(client)
    sign_out(client)

    assert [sign_in(client, password="wrong").status_code for _ in range(11)] == [200] * 10 + [429]


def test_many_addresses_do_not_buy_more_guesses(monkeypatch):
    monkeypatch.setattr(sessions, "ANYWHERE", RateLimit("few", 3, timedelta(hours=1)))

    assert [guess(1, address=f"192.0.2.{number}")[0] for number in range(4)] == [200, 200, 200, 429]


@pytest.mark.django_db(transaction=True)
def test_guesses_made_at_once_are_all_counted():
    assert sorted(at_once(*[lambda: guess(1)[0]] * 14)) == [200] * 10 + [429] * 4


def test_a_browser_left_signed_in_gives_few_guesses_at_the_password():
    client, fields = signed_in(account()), {"current": "wrong", "password": "a quiet room upstairs"}

    assert [client.post("/account/password/", fields).status_code for _ in range(11)] == [200] * 10 + [429]


def test_only_accounts_that_are_made_count_against_an_address(monkeypatch):
    monkeypatch.setattr(authentication, "SIGN_UPS", RateLimit("few", 2, timedelta(minutes=10)))

    assert [sign_up(Client(), name).status_code for name in "aaabc"] == [302, 200, 200, 302, 429]


def test_old_counts_are_deleted():
    guess(1)
    RateLimitCounter.objects.update(expires=timezone.now())
    guess(1, "zhangsan")

    call_command("expire")

    assert RateLimitCounter.objects.count() == 2
