"""The kinds of object that are simulated. Every layer derives its lists of kinds from these declarations."""

from . import apps, batch, core, policies, scaling, storage
from .kind import Kind, group_of
from .unsimulated import NAMED_ONLY, WELL_KNOWN

__all__ = ["KINDS", "KNOWN", "SERVED", "WITH_POD_SPEC", "WORKLOADS", "Kind", "group_of"]

_SIMULATED = (
    core.CONFIG_MAP,
    core.EVENT,
    policies.LIMIT_RANGE,
    core.NAMESPACE,
    core.NODE,
    storage.PERSISTENT_VOLUME_CLAIM,
    storage.PERSISTENT_VOLUME,
    core.POD,
    scaling.REPLICATION_CONTROLLER,
    policies.RESOURCE_QUOTA,
    core.SERVICE_ACCOUNT,
    core.SERVICE,
    apps.CONTROLLER_REVISION,
    apps.DAEMON_SET,
    apps.DEPLOYMENT,
    apps.REPLICA_SET,
    apps.STATEFUL_SET,
    scaling.AUTOSCALER,
    batch.CRON_JOB,
    batch.JOB,
    policies.RUNTIME_CLASS,
    policies.POD_DISRUPTION_BUDGET,
    policies.PRIORITY_CLASS,
    storage.CSI_DRIVER,
    storage.CSI_NODE,
    storage.STORAGE_CLASS,
)

KINDS = {kind.name: kind for kind in _SIMULATED}
"""The order is that of `kubectl get all`."""
WORKLOADS = tuple(kind.name for kind in _SIMULATED if kind.pod_template)
"""These kinds make pods from a template."""
WITH_POD_SPEC = ("Pod", *WORKLOADS)
KNOWN = {kind.name: kind for kind in WELL_KNOWN} | KINDS
"""kubectl can ask for these kinds, though a cluster only holds the simulated ones."""
SERVED = (*((kind.name, kind.api_version) for kind in KNOWN.values()), *NAMED_ONLY)
"""The name and apiVersion of each kind that a real cluster serves, with a kind's preferred version first."""
