"""How kubectl writes the fields of claims, volumes and classes."""

from kschool.engine.cluster.volumes import claim_of, is_default, is_terminating, phase_of
from kschool.engine.kubectl.objects import dig, name_of
from kschool.engine.kubectl.printers.layout import UNSET
from kschool.engine.manifests import Json

_ACCESS_MODES = {"ReadWriteOnce": "RWO", "ReadOnlyMany": "ROX", "ReadWriteMany": "RWX", "ReadWriteOncePod": "RWOP"}


def access_modes(manifest: Json, part: str = "spec") -> str:
    modes = dig(manifest, f"{part}.accessModes", ())
    return ",".join(short for mode, short in _ACCESS_MODES.items() if mode in modes)


def status(manifest: Json) -> str:
    return "Terminating" if is_terminating(manifest) else phase_of(manifest)


def held_capacity(claim: Json) -> str:
    """A claim that names its volume shows 0 until it is bound."""
    return str(dig(claim, "status.capacity.storage", "0")) if dig(claim, "spec.volumeName") else ""


def claim_name(volume: Json) -> str:
    claim = claim_of(volume)
    return f"{claim.namespace}/{claim.name}" if claim else ""


def class_title(storage_class: Json) -> str:
    return f"{name_of(storage_class)} (default)" if is_default(storage_class) else name_of(storage_class)


def token_audiences(driver: Json) -> str:
    return ",".join(each.get("audience", "") for each in dig(driver, "spec.tokenRequests", ())) or UNSET
