"""Read a KubeSchedulerConfiguration."""

from dataclasses import replace

from kschool.engine.problems import Problem

from .codes import Config, Shape
from .decoding import Decoder
from .defaults import defaulted
from .document import Document
from .parsing import parse
from .passage import Passage
from .schema import TYPES, Json
from .validation.scheduler import validate_config

KIND, API_VERSION = "KubeSchedulerConfiguration", "kubescheduler.config.k8s.io/v1"


def read_scheduler_config(text: str) -> Document:
    """An `ok` manifest has no nulls or empty values, even in `args`. `kind` and `apiVersion` are optional."""
    if not (parsed := list(parse(text))):
        return Document({}, Passage("", 1))
    (value, passage, problems), *rest = parsed
    document = Document(value if isinstance(value, dict) else {}, passage, (), tuple(problems))
    if rest:
        line = rest[0].passage.span(())[0]
        document = document.having([Problem(Config.EXTRA_DOCUMENT, severity="warning", line=line, end_line=line)])
    if document.ok:
        document = document.having(_decode(value))
    if not document.ok:
        return document
    config = defaulted(value, KIND)
    for profile in config.get("profiles", ()):
        for entry in profile.get("pluginConfig", ()):
            if (owner := f"{entry['name']}Args") in TYPES:
                entry["args"] = defaulted(entry.get("args") or {}, owner)
    return replace(document, manifest=config).having(validate_config(config))


def _decode(config: object) -> list[Problem]:
    if not isinstance(config, dict) or config.get("kind", KIND) != KIND:
        return [Problem(Config.NOT_A_SCHEDULER_CONFIG, path=("kind",))]
    if (version := config.get("apiVersion", API_VERSION)) != API_VERSION:
        message = f'no kind "{KIND}" is registered for version "{version}"'
        facts = {"kind": KIND, "suggestion": API_VERSION}
        return [Problem(Shape.WRONG_API_VERSION, facts, path=("apiVersion",), message=message)]
    decoder = Decoder(KIND)
    decoder.structure(config, KIND, ())
    if decoder.ok:
        _decode_arguments(decoder, config)
    return decoder.problems


def _decode_arguments(decoder: Decoder, config: Json) -> None:
    for index, profile in enumerate(config.get("profiles") or ()):
        for position, entry in enumerate((profile or {}).get("pluginConfig") or ()):
            if entry and entry.get("args") and (owner := f"{entry.get('name')}Args") in TYPES:
                decoder.structure(entry["args"], owner, ("profiles", index, "pluginConfig", position, "args"))
