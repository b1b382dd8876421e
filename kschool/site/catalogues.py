"""Each area of the source has its own .po file; together they compile to the one catalogue that Django reads.

The build hook runs this file by its path, so it imports neither Django nor the rest of kschool.
"""

import os
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE_DIR = Path(__file__).resolve().parents[1] / "locale"


def folders() -> list[Path]:
    """Return one folder for each language."""
    return sorted(LOCALE_DIR.glob("*/LC_MESSAGES"))


def empty(folder: Path) -> Catalog:
    return Catalog(locale=folder.parent.name, project="kschool", fuzzy=False)


def read(path: Path) -> Catalog:
    if not path.exists():
        return empty(path.parent)
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, locale=path.parents[1].name, abort_invalid=True)


def translations(message: Message) -> list[str]:
    return [message.string or ""] if isinstance(message.string, str | None) else list(message.string)


def merged(folder: Path) -> Catalog:
    whole = empty(folder)
    for path in sorted(folder.glob("*.po")):
        for message in read(path):
            if message.id and all(translations(message)):
                whole[message.id] = message
    return whole


def compile_all() -> None:
    """A running server or test never sees half a file."""
    for folder in folders():
        draft = folder / f"{os.getpid()}.mo"
        catalog = merged(folder)
        with draft.open("wb") as file:
            write_mo(file, catalog)
        draft.replace(folder / "django.mo")
