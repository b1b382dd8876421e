import pytest
from django.contrib.auth.hashers import check_password, make_password
from django.core.management import CommandError, call_command
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from kschool import settings as production
from kschool.accounts import tokens
from kschool.accounts.forms import SignUpForm
from kschool.accounts.models import User
from tests.accounts.people import PASSWORD, account, sign_in, sign_out, sign_up, signed_in, who

pytestmark = pytest.mark.django_db

SPELLINGS = ["lisi01", "LiSi01", " lisi01\t", "Li Si 01", "ｌｉｓｉ０１", "li\u3000si01", "\ufefflisi\u200b01"]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_username_is_the_same_however_it_is_typed(client, typed):
    sign_up(Client(), typed)

    assert "is taken" in sign_up(Client(), "LISI01").text
    sign_in(client, typed)
    assert who(client) == "lisi01"


@given(st.text())
def test_a_stored_username_is_its_own_spelling(typed):
    stored = User.normalize_username(typed)

    assert User.normalize_username(stored) == stored


def test_signing_up_makes_a_student_and_leads_on(client):
    response = sign_up(
        client, "李四", "/account/sign-up/?next=/join/ABC/", name=" 李\u202e  四\x07", is_instructor="on"
    )

    user = User.objects.get()
    assert (user.name, user.is_instructor, who(client)) == ("李 四", False, "李四")
    assert response.url == "/join/ABC/"


REFUSALS = {
    "a short password": ({"password": "abc"}, "too short"),
    "a common password": ({"password": "12345678"}, "too common"),
    "the username as password": ({"username": "20270001", "password": "20270001"}, "too similar"),
    "markup as username": ({"username": "<b>"}, "valid username"),
    "an invisible username": ({"username": "\u200b"}, "required"),
    "a null in the username": ({"username": "li\0"}, "Null"),
    "a username that grows past the column": ({"username": "㎒" * 60}, "at most 150"),
}


@pytest.mark.parametrize(("fields", "cause"), REFUSALS.values(), ids=list(REFUSALS))
def test_a_refusal_names_its_cause_and_keeps_the_name(client, fields, cause):
    page = sign_up(client, **fields).text

    assert cause in page
    assert 'value="李四"' in page
    assert not User.objects.exists()


def test_the_slower_of_two_with_one_username_is_told(client, monkeypatch):
    account()
    monkeypatch.setattr(SignUpForm, "clean_username", lambda form: form.cleaned_data["username"])

    assert "is taken" in sign_up(client).text
    assert who(client) is None


@pytest.mark.parametrize("elsewhere", ["https://example.org/", "//example.org/", "/\\example.org", "accounts:logout"])
def test_next_never_leaves_the_site(client, elsewhere):
    account()

    assert sign_in(client, url=f"/account/sign-in/?next={elsewhere}").url == "/classes/"


def test_a_disabled_account_stays_out(client):
    account(is_active=False)

    assert "do not go together" in sign_in(client).text


@pytest.mark.parametrize(("fields", "ends"), [({}, True), ({"stay": "on"}, False)])
def test_closing_the_browser_signs_out_unless_asked(client, fields, ends):
    account()

    cookie = sign_in(client, **fields).cookies["kschool_session"]

    assert (cookie["max-age"] == "") is ends


def test_a_link_cannot_sign_anyone_out():
    client = signed_in(account())

    client.get("/account/sign-out/")
    assert who(client) == "lisi"
    sign_out(client)
    assert who(client) is None


def test_the_name_can_be_changed():
    client = signed_in(account())

    assert "Li Si" in client.post("/account/", {"name": "Li Si"}, follow=True).text
    assert User.objects.get().name == "Li Si"


def test_a_new_password_ends_what_the_old_one_opened():
    user = account()
    here, elsewhere, token = signed_in(user), signed_in(user), tokens.issue(user, "script")
    new = {"password": "a quiet room upstairs"}

    assert "not your password" in here.post("/account/password/", {"current": "wrong", **new}).text
    assert tokens.holder_of(token) == user
    here.post("/account/password/", {"current": PASSWORD, **new})

    assert [each.get("/account/").status_code for each in (here, elsewhere)] == [200, 302]
    assert tokens.holder_of(token) is None
    assert User.objects.get().check_password(new["password"])


def test_the_command_sets_any_password(monkeypatch):
    token = tokens.issue(account("wang", is_instructor=True), "script")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a quiet room upstairs")

    with pytest.raises(CommandError, match="The instructors are: wang"):
        call_command("changepassword", "nobody")
    call_command("changepassword", "ＷＡＮＧ")

    assert User.objects.get().check_password("a quiet room upstairs")
    assert tokens.holder_of(token) is None


def test_production_hashes_with_argon2id(settings):
    settings.PASSWORD_HASHERS = production.PASSWORD_HASHERS

    stored = make_password(PASSWORD)

    assert stored.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    assert [check_password(each, stored) for each in (PASSWORD, "wrong")] == [True, False]


@pytest.mark.parametrize(
    ("fields", "links"),
    [(None, ["Sign in"]), ({}, ["Classes", "Sign out"]), ({"is_instructor": True}, ["Classes", "Studio", "Sign out"])],
)
def test_the_navigation_fits_the_person(client, fields, links):
    page = (client if fields is None else signed_in(account(**fields))).get("/account/sign-up/", follow=True).text
    navigation = page.partition('class="site-nav"')[2].partition("</header>")[0]

    assert [each for each in ("Sign in", "Classes", "Studio", "Sign out") if f">{each}<" in navigation] == links


def test_a_page_opened_before_signing_up_says_why_it_cannot_save(client):
    sign_up(client, "lisi01")

    response = client.post("/playground/", headers={"Page-User": ""})

    assert response.status_code == 403
    assert "opened before you signed in" in response.json()["refusal"]
