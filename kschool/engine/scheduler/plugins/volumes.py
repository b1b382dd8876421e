"""Volumes are not simulated. Their plugins are declared so that a configuration may name them."""

from typing import ClassVar

from kschool.engine.manifests import Json
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path
from kschool.engine.scheduler.framework import Argument, Plugin


class VolumeRestrictions(Plugin):
    unsimulated_points = ("preFilter", "filter")


class NodeVolumeLimits(Plugin):
    unsimulated_points = ("preFilter", "filter")


class VolumeBinding(Plugin):
    unsimulated_points = ("preFilter", "filter", "preScore", "score", "reserve", "preBind")
    arguments: ClassVar = {"bindTimeoutSeconds": Argument("int64", 600), "shape": Argument("[]UtilizationShapePoint")}

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        errors.not_negative(args, path, "bindTimeoutSeconds")


class VolumeZone(Plugin):
    unsimulated_points = ("preFilter", "filter")
