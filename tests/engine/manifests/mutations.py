"""Small changes to valid manifests, each written as a path and the value to put there."""

import copy
from pathlib import Path

import yaml

RECORDED = Path(__file__).with_name("recorded")
DELETE = "<deleted>"
TEXT_HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: text\n"
SEEDS = {
    f"{seed['kind']}/{seed.get('metadata', {}).get('name', '')}": seed
    for seed in yaml.load_all((RECORDED / "seeds.yaml").read_bytes(), yaml.CSafeLoader)
}
CONFIG = "KubeSchedulerConfiguration/"


def mutations(seed):
    """Every part of the seed is deleted, emptied, doubled, misspelt or given a wrong value, one at a time."""
    yield from _spoilt(SEEDS[seed], [])
    for dotted, values in yaml.safe_load((RECORDED / "edits.yaml").read_bytes()).get(seed, {}).items():
        path = [int(part) if part.isdigit() else part for part in dotted.split(".")]
        yield from ((path, value) for value in values)


def _spoilt(node, path):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        here = [*path, key]
        if here in (["kind"], ["apiVersion"]):
            continue
        yield from ((here, value) for value in (DELETE, *_wrong_values(child)))
        if isinstance(child, dict | list):
            yield from _spoilt(child, here)


def _wrong_values(value):
    if isinstance(value, dict):
        return [{}, [], value | {"bad key": next(iter(value.values()))}]
    if isinstance(value, list):
        return [[None], value + value[:1]]
    if isinstance(value, bool):
        return [not value, "true"]
    if isinstance(value, str):
        return ["", "Bad value!", "other", 7, None]
    return [0, -1, 70000, 1.5, "1"]


def mutated(manifest, path, value):
    manifest = parent = copy.deepcopy(manifest)
    for key in path[:-1]:
        parent = parent[key]
    if value == DELETE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return manifest
