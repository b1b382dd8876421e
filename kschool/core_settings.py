"""The settings of commands that only read files and print: no database, no data folder, and so a quick start."""

import os
from pathlib import Path

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and lessons/ inside the package; a checkout has them beside it.
BASE_DIR = PACKAGE_DIR / "_data" if (PACKAGE_DIR / "_data").is_dir() else PACKAGE_DIR.parent

LESSON_DIRS = [BASE_DIR / "lessons"]
LESSON_DIRS += [Path(path) for path in os.environ.get("KSCHOOL_LESSONS_DIR", "").split(os.pathsep) if path]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "中文")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = os.environ.get("KSCHOOL_TIME_ZONE", "UTC")
