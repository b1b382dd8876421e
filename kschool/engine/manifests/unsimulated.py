"""Valid fields that would sway the real scheduler, and do not sway ours."""

from kschool.engine.problems import Path, Problem

from .codes import Shape
from .kinds import KINDS
from .schema import Json


def unsimulated_fields(manifest: Json) -> list[Problem]:
    kind = KINDS[manifest["kind"]]
    found: list[Path] = []
    if kind.name == "CSIDriver" and (manifest.get("spec") or {}).get("storageCapacity"):
        found.append(("spec", "storageCapacity"))
    path, spec = kind.pod_spec_path, kind.pod_spec(manifest)
    if kind.pod_template is not None and spec.get("resourceClaims"):
        found.append((*path, "resourceClaims"))
    return [Problem(Shape.FIELD_NOT_SIMULATED, {"field": where[-1]}, "note", where) for where in found]
