"""The folder that holds an install's database, key, backups and compressed static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

DATABASE, SECRET_KEY = "kschool.sqlite3", "secret-key"


def data_folder() -> Path:
    """The folder is made on first use. Only its owner can read its secrets, even if it was there before."""
    folder = Path(os.environ.get("KSCHOOL_DATA_DIR") or user_data_path("kschool", appauthor=False))
    folder.expanduser().mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.expanduser().resolve()


def database_file(folder: Path) -> Path:
    """SQLite gives its journals the permissions of this file."""
    path = folder / DATABASE
    if not path.exists():
        path.touch(mode=0o600)
    return path


def secret_key(folder: Path) -> str:
    path = folder / SECRET_KEY
    if not path.exists():
        # A link is made whole or not at all, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()
