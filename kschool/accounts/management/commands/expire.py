from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.utils import timezone

from kschool.accounts.models import Invitation, Learner, Reset, Tally

BATCH = 200
"""Each batch is a short transaction, so students go on saving meanwhile."""


class Command(BaseCommand):
    help = "Delete anonymous learners who have stayed away, with their work. `kschool serve` does this daily."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        while batch := list(Learner.objects.expired().values_list("id", flat=True)[:BATCH]):
            Learner.objects.expired().filter(id__in=batch).delete()
        for model in (Invitation, Reset, Tally):
            model.objects.filter(expires__lte=timezone.now()).delete()
        call_command("clearsessions")
