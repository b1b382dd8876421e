"""People at browsers, going through the forms."""

from django.test import Client

from kschool.accounts.models import User

PASSWORD = "two desks by the window"


def account(username="lisi", **fields):
    return User.objects.create_user(username, password=PASSWORD, **fields)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def sign_in(client, username="lisi", password=PASSWORD, url="/account/sign-in/", address="127.0.0.1", **fields):
    return client.post(url, {"username": username, "password": password, **fields}, REMOTE_ADDR=address)


def sign_up(client, username="lisi", url="/account/sign-up/", **fields):
    return client.post(url, {"name": "李四", "username": username, "password": PASSWORD, **fields})


def sign_out(client):
    client.post("/account/sign-out/")


def who(client):
    pk = client.session.get("_auth_user_id")
    return pk and User.objects.get(pk=pk).username
