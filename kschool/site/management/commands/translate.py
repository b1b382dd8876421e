from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from kschool.site import catalogues, extraction


class Command(BaseCommand):
    help = "Bring one area's .po files up to date with its source, list what they lack, and compile all areas."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("area", nargs="?", help="leave it out to compile only")

    def handle(self, area: str | None, **options: Any) -> None:
        if area:
            self._update(area)
        catalogues.compile_all()

    def _update(self, area: str) -> None:
        sources = extraction.sources()
        if area not in sources:
            raise CommandError(f"The areas are: {', '.join(sorted(sources))}")
        for folder in catalogues.folders():
            catalog = extraction.update(folder / f"{area}.po", extraction.messages_in(sources[area]))
            for fault in extraction.faults([each for each in catalog if each.id], catalog, catalogues.merged(folder)):
                self.stdout.write(f"{folder.parent.name}: {fault}")
