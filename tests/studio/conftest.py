import pytest

from kschool.accounts.models import User
from tests.studio.author import Author


@pytest.fixture
def author(client, db):
    user = User.objects.create_user("wang", is_instructor=True)
    client.force_login(user)
    return Author(client, user)
