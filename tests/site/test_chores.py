import pytest
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from kschool.accounts.models import User
from kschool.site import chores

pytestmark = pytest.mark.django_db


@task
def enrol(username):
    User.objects.create(username=username.lower())


def test_a_task_that_fails_holds_up_no_other():
    enrol.enqueue(None)
    enrol.enqueue("ming")
    chores.catch_up()
    assert User.objects.get().username == "ming"
    assert DBTaskResult.objects.get().status == "FAILED"


def test_a_task_that_died_with_its_server_runs_again():
    enrol.enqueue("ming")
    DBTaskResult.objects.get().claim("a server that was killed")
    chores.catch_up()
    assert not User.objects.exists()
    DBTaskResult.objects.update(started_at=timezone.now() - chores.ABANDONED_AFTER)
    chores.catch_up()
    assert User.objects.exists()
