"""Finds the modules that explain the scheduler's plugins, and those that work round them."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from kschool.engine.scheduler.plugins import PLUGINS


def import_plugin_modules(package: str) -> list[ModuleType]:
    """Import each module of the package that has the same name as the module of a listed plugin."""
    names = dict.fromkeys(f"{package}.{plugin.__module__.rpartition('.')[2]}" for plugin in PLUGINS.values())
    return [import_module(name) for name in names if find_spec(name)]
