"""Static files are served under a digest of them all, so a browser may keep them for ever.

One digest for the folder, rather than one in each name, leaves relative imports in scripts and styles as they are.
"""

import hashlib
from importlib.metadata import version
from pathlib import Path


def digest(folder: Path) -> str:
    found = hashlib.sha256(version("django-ninja").encode())  # It brings the files of the API's documentation.
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            found.update(path.relative_to(folder).as_posix().encode())
            found.update(path.read_bytes())
    return found.hexdigest()[:12]
