from typing import Any

from django.core.management.base import BaseCommand

from kschool.accounts import cleanup


class Command(BaseCommand):
    help = "Delete anonymous learners who have stayed away, with their work. A running server does this daily."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        while cleanup.delete_batch():
            pass
