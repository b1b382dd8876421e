"""What a kind of object declares about itself."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ..schema import Json
from ..validation.errors import Errors
from ..validation.formats import Format, dns_subdomain

Defaulter = Callable[[Json], None]
"""A defaulter fills in one structure of the schema in place, after the structures inside it."""


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind's fields are the structure of the same name in the schema; everything else about it stands here."""

    name: str
    api_version: str
    plural: str
    short_names: tuple[str, ...] = ()
    _: KW_ONLY
    namespaced: bool = True

    pod_template: tuple[str, ...] | None = None
    """The path of the `metadata` and `spec` that its pods get. A Pod's path is empty."""
    owns: tuple[str, ...] = ()
    """The kinds whose objects it makes and controls."""
    selector: Literal["LabelSelector", "map"] | None = None
    """The form of `spec.selector`, if that selects pods."""
    stable_pod_names: bool = False
    """A pod that replaces another takes its name, so the pods are not interchangeable."""

    defaults: Mapping[str, Defaulter] = field(default_factory=dict)
    """The defaulters of its own structures, by their names in the schema."""
    name_format: Format = dns_subdomain
    qualified_finalizers: bool = True
    """A finalizer's name must be a standard one or have a domain."""
    validate: Callable[[Errors, Json], None] | None = None
    validate_on_create_only: bool = False
    """An update skips `validate`, and gets only the checks of metadata and `validate_update`."""
    validate_update: Callable[[Errors, Json, Json], None] | None = None
    initial_status: Json | None = None
    """This replaces whatever status a new object came with."""
    protection: str = ""
    """With this finalizer, a deleted object stays until nothing uses it."""
    has_generation: bool = False
    counted_by_plural: bool = False
    """A quota can limit it as `services`, and not only as `count/services`."""

    in_get_all: bool = False
    scalable: bool = False
    has_rollouts: bool = False
    exposable: bool = False

    @property
    def group(self) -> str:
        return group_of(self.api_version)

    @property
    def version(self) -> str:
        return self.api_version.rpartition("/")[2]

    @property
    def group_kind(self) -> str:
        """The name with its group, such as `Deployment.apps` or `Pod`."""
        return f"{self.name}.{self.group}".removesuffix(".")

    @property
    def group_resource(self) -> str:
        """The plural with its group, such as `deployments.apps` or `pods`."""
        return f"{self.plural}.{self.group}".removesuffix(".")

    @property
    def pod_spec_path(self) -> tuple[str, ...]:
        """The path is only meaningful for a kind with a pod template."""
        return (*(self.pod_template or ()), "spec")

    def pod_spec(self, manifest: Json) -> Json:
        """Return the pod spec in a manifest of this kind, or an empty one if it was left out."""
        for name in self.pod_spec_path:
            manifest = manifest.get(name) or {}
        return manifest


def group_of(api_version: str) -> str:
    return api_version.rpartition("/")[0]


def constants(**values: str | int) -> Defaulter:
    """Return a defaulter that gives these fields their values where they are missing."""

    def set_defaults(structure: Json) -> None:
        for name, value in values.items():
            structure.setdefault(name, value)

    return set_defaults
