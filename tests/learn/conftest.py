import pytest

from tests.learn.extras import Visitor, extras  # noqa: F401


@pytest.fixture
def visitor(db, extras):  # noqa: F811
    return Visitor()
