"""Valid fields that would sway the real scheduler, and do not sway ours."""

from kschool.engine.problems import Path, Problem

from .codes import Shape
from .kinds import WORKLOADS
from .schema import Json

CLAIMS = ("persistentVolumeClaim", "ephemeral", "awsElasticBlockStore", "gcePersistentDisk", "iscsi", "rbd")


def unsimulated_fields(manifest: Json) -> list[Problem]:
    spec: Json = manifest.get("spec") or {}
    path: Path = ("spec",)
    found: list[Path] = []
    if manifest["kind"] in WORKLOADS:
        if spec.get("volumeClaimTemplates"):
            found.append(("spec", "volumeClaimTemplates"))
        spec, path = (spec.get("template") or {}).get("spec") or {}, ("spec", "template", "spec")
    if spec.get("resourceClaims"):
        found.append((*path, "resourceClaims"))
    for index, volume in enumerate(spec.get("volumes") or ()):
        found += ((*path, "volumes", index, source) for source in CLAIMS if volume and volume.get(source))
    return [Problem(Shape.FIELD_NOT_SIMULATED, {"field": where[-1]}, "note", where) for where in found]
