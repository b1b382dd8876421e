"""The kubectl commands that explanations suggest, and that fixes and what-ifs run, with names for what they create."""

import shlex
from itertools import count

from kschool.engine.cluster import Cluster, Key
from kschool.engine.controllers.node_lifecycle import OUT_OF_SERVICE
from kschool.engine.steps import Command


def kubectl(*words: str, namespace: str = "") -> Command:
    flags = () if namespace in ("", "default") else ("-n", namespace)
    return Command(shlex.join(["kubectl", *words, *flags]))


def out_of_service(*selection: str, flags: tuple[str, ...] = ()) -> Command:
    """The command declares that these nodes are really off."""
    return kubectl("taint", "node", *selection, f"{OUT_OF_SERVICE}=nodeshutdown:NoExecute", *flags)


def free_name(cluster: Cluster, key: Key) -> str:
    names = (key.name if number == 1 else f"{key.name}-{number}" for number in count(1))
    return next(name for name in names if key._replace(name=name) not in cluster.keys(key.kind))
