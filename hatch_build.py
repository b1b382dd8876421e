"""Compiles the translations when the package is built or installed, so that gettext's tools are not needed."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "kschool", "site", "catalogues.py")))["compile_all"]()
