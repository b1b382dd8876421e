"""Reading a KubeSchedulerConfiguration."""

from dataclasses import replace

from kschool.engine.manifests.codes import Config, Shape
from kschool.engine.manifests.decoding import Decoder
from kschool.engine.manifests.defaults import defaulted
from kschool.engine.manifests.document import Document
from kschool.engine.manifests.parsing import parse
from kschool.engine.manifests.passage import Passage
from kschool.engine.manifests.schema import Json
from kschool.engine.problems import Problem
from kschool.engine.scheduler.config_validation import API_VERSION, validate_config
from kschool.engine.scheduler.plugins import PLUGINS

KIND = "KubeSchedulerConfiguration"


def read_scheduler_config(text: str) -> Document:
    """An `ok` manifest has no nulls or empty values, even in `args`. `kind` and `apiVersion` are optional."""
    parsed = list(parse(text))
    if not parsed:
        return Document({}, Passage("", 1))
    (value, passage, problems), *rest = parsed
    document = Document(value if isinstance(value, dict) else {}, passage, (), tuple(problems))
    if rest:
        line = rest[0].passage.span(())[0]
        document = document.having([Problem(Config.EXTRA_DOCUMENT, severity="warning", line=line)])
    if document.ok:
        document = document.having(_decode(value))
    if not document.ok:
        return document
    config = defaulted(value, KIND)
    for profile in config.get("profiles", ()):
        for entry in profile.get("pluginConfig", ()):
            if args_type := _args_type(entry):
                entry["args"] = defaulted(entry.get("args") or {}, args_type)
    return replace(document, manifest=config).having(validate_config(config))


def _decode(config: object) -> list[Problem]:
    if not isinstance(config, dict) or config.get("kind", KIND) != KIND:
        return [Problem(Config.NOT_A_SCHEDULER_CONFIG, path=("kind",))]
    version = config.get("apiVersion", API_VERSION)
    if version != API_VERSION:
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
            args_type = _args_type(entry or {})
            if args_type and entry.get("args"):
                decoder.structure(entry["args"], args_type, ("profiles", index, "pluginConfig", position, "args"))


def _args_type(entry: Json) -> str | None:
    plugin = PLUGINS.get(entry.get("name", ""))
    return f"{plugin.name}Args" if plugin and plugin.arguments else None
