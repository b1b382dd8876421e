"""Write the engine's schema from a real API server's OpenAPI: names, types, enums and merge keys, and no prose.

With Kubernetes on PATH: python -m tests.conformance.make_schema
"""

import json
from pathlib import Path

from kschool.engine.manifests import schema
from kschool.engine.manifests.kinds import KINDS
from tests.conformance.control_plane import ControlPlane

SCALARS = {"Time": "Time", "MicroTime": "Time", "Quantity": "Quantity", "IntOrString": "IntOrString"}


def type_of(description, definitions, types):
    """The name of a field's type. A structure is added to `types` when it is first met."""
    description = description.get("allOf", [description])[0]
    if "$ref" in description:
        name = description["$ref"].rsplit(".", 1)[1]
        if "properties" not in definitions[name]:
            return SCALARS.get(name, "object")
        add_type(name, definitions, types)
        return name
    if description["type"] == "array":
        return "[]" + type_of(description["items"], definitions, types)
    if "additionalProperties" in description:
        return "map[string]" + type_of(description["additionalProperties"], definitions, types)
    return description.get("format", description["type"])


def add_type(name, definitions, types):
    if name in types:
        return
    fields = types[name] = {}
    for field, description in definitions[name]["properties"].items():
        details = {
            "required": field in definitions[name].get("required", ()),
            "always": description.get("default") in ({}, "", 0),
            "enum": description.get("enum") or description.get("items", {}).get("enum"),
            "merge_key": description.get("x-kubernetes-patch-merge-key"),
            "strategy": description.get("x-kubernetes-patch-strategy"),
        }
        fields[field] = {"type": type_of(description, definitions, types)} | {k: v for k, v in details.items() if v}


def pruned(documents):
    """The schema file's text, with a line for each type."""
    definitions = {
        name.rsplit(".", 1)[1]: definition
        for document in documents
        for name, definition in document["components"]["schemas"].items()
    }
    types = {}
    for kind in KINDS:
        add_type(kind, definitions, types)
    return "{\n" + ",\n".join(f'"{name}": {json.dumps(fields)}' for name, fields in sorted(types.items())) + "\n}\n"


if __name__ == "__main__":
    prefixes = sorted({f"{'apis' if kind.group else 'api'}/{kind.api_version}" for kind in KINDS.values()})
    with ControlPlane() as plane:
        text = pruned([plane.request("GET", f"/openapi/v3/{prefix}") for prefix in prefixes])
    Path(schema.__file__).with_name("schema.json").write_text(text)
