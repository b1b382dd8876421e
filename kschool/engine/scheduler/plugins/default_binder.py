"""A profile needs a binder, and this is the only one. The scheduler itself writes the binding."""

from kschool.engine.scheduler.framework import Plugin


class DefaultBinder(Plugin):
    points = ("bind",)
