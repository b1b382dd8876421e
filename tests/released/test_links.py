"""Links and copies of release 0.1.0 behave as new ones do."""

import json

import pytest
from django.core.management import call_command

from kschool.workbench.models import Share, Work
from tests.released.test_steps import TIMELINE, released  # noqa: F401

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_link_knows_its_import_and_a_changed_copy_its_start(released):  # noqa: F811
    def create(model, **fields):
        return released.get_model(model).objects.create(**fields)

    author, reader, writer = (create("accounts.Learner") for _each in range(3))
    shared, changed = json.dumps(TIMELINE), json.dumps(TIMELINE | {"steps": []})
    create("workbench.Work", learner=author, key="playground/import-a", document=changed)
    create("workbench.Share", learner=author, token="link", document=shared)
    create("workbench.Work", learner=reader, key="playground/link", document=shared)
    create("workbench.Work", learner=writer, key="playground/link", document=changed)
    create("workbench.Work", learner=writer, key="playground/revoked", document=changed)

    call_command("migrate", verbosity=0)
    steps = Share.objects.get().timeline.steps
    Share.objects.filter(place="import-a").revoke()

    kept = {work.key: work.start.steps for work in Work.objects.filter(learner=writer.pk, size__gt=0)}
    assert kept == {"playground/link": steps, "playground/revoked": ()}
    assert not Work.objects.filter(learner=reader.pk).exists()
