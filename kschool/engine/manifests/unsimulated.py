"""Valid fields that would sway the real scheduler, and do not sway ours."""

from kschool.engine.problems import Path, Problem

from .codes import Shape
from .kinds import KINDS
from .schema import Json

CLAIMS = ("persistentVolumeClaim", "ephemeral", "awsElasticBlockStore", "gcePersistentDisk", "iscsi", "rbd")


def unsimulated_fields(manifest: Json) -> list[Problem]:
    kind = KINDS[manifest["kind"]]
    if kind.pod_template is None:
        return []
    found: list[Path] = []
    if (manifest.get("spec") or {}).get("volumeClaimTemplates"):
        found.append(("spec", "volumeClaimTemplates"))
    path, spec = kind.pod_spec_path, kind.pod_spec(manifest)
    if spec.get("resourceClaims"):
        found.append((*path, "resourceClaims"))
    for index, volume in enumerate(spec.get("volumes") or ()):
        found += ((*path, "volumes", index, source) for source in CLAIMS if volume and volume.get(source))
    return [Problem(Shape.FIELD_NOT_SIMULATED, {"field": where[-1]}, "note", where) for where in found]
