import pytest

from kschool.lti import client
from kschool.lti.sync import PAUSE
from kschool.site.jobs import run_pending
from kschool.site.models import Job
from tests.classes.conftest import later  # noqa: F401
from tests.learn.extras import extras  # noqa: F401
from tests.lti.campus import Guest, register
from tests.lti.platform import Platform


@pytest.fixture
def new_platform(db, extras, settings):  # noqa: F811
    settings.PLATFORM_NAME = "Open edX needs a name"
    made = []

    def make(*arguments, **options):
        made.append(Platform(*arguments, **options))
        return made[-1]

    yield make
    client._tokens.clear()
    for each in made:
        each.close()


@pytest.fixture
def platform(request, new_platform):
    made = new_platform(*getattr(request, "param", ()))
    assert "is registered" in register(made).text
    return made


@pytest.fixture
def teacher(platform):
    guest = Guest(platform, "wang", "teacher")
    guest.make_class()
    return guest


@pytest.fixture
def wait(later):  # noqa: F811
    """Lets the time pass, by default one pause of a course's job, and runs what is then due."""

    def run(**span):
        later(**span or {"seconds": PAUSE.total_seconds() + 1})
        run_pending()
        assert list(Job.objects.exclude(error="").values_list("error", flat=True)) == []

    return run
