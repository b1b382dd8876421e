"""What kubectl prints when a manifest is refused."""

from collections.abc import Iterable
from enum import StrEnum, auto

from kschool.engine.problems import Path, Problem, errors_in

from .go import aggregated
from .schema import Json

BULLET = "\n* "


class RequestStage(StrEnum):
    """A manifest passes these stages before validation. kubectl reports only the first that fails."""

    PARSING = auto()
    TYPE_META = auto()
    CLIENT_DECODING = auto()
    MAPPING = auto()
    DECODING = auto()
    STRICT_DECODING = auto()

    def problem(self, code: StrEnum, path: Path, message: str, **facts: str | int) -> Problem:
        return Problem(code, {"stage": self.value, **facts}, path=path, message=message)


def refusal(manifest: Json, problems: Iterable[Problem], file: str = "STDIN") -> str:
    """Return kubectl's message without a final newline, or "" if none of the problems is an error."""
    errors = errors_in(problems)
    metadata = manifest.get("metadata")
    metadata = metadata if isinstance(metadata, dict) else {}
    kind, name = manifest.get("kind"), metadata.get("name") or ""
    for stage in RequestStage:
        messages = [problem.message for problem in errors if problem.facts.get("stage") == stage]
        if messages:
            break
    else:
        messages = list(dict.fromkeys(text for problem in errors for text in problem.message.split(BULLET)))
        bullet = BULLET if len(messages) > 1 else ""
        return f'The {kind} "{name}" is invalid: ' + "".join(bullet + text for text in messages) if errors else ""
    match stage:
        case RequestStage.PARSING:
            return f"error: error parsing {file}: {messages[0]}"
        case RequestStage.TYPE_META:
            return (
                f'error: error validating "{file}": error validating data: {aggregated(messages)}; '
                "if you choose to ignore these errors, turn validation off with --validate=false"
            )
        case RequestStage.CLIENT_DECODING:
            return f'error: unable to decode "{file}": {messages[0]}'
        case RequestStage.MAPPING:
            return (
                f'error: resource mapping not found for name: "{name}" namespace: "{metadata.get("namespace") or ""}" '
                f'from "{file}": {messages[0]}\nensure CRDs are installed first'
            )
    cause = messages[0] if stage is RequestStage.DECODING else "strict decoding error: " + ", ".join(messages)
    version, kind = str(manifest.get("apiVersion")).rpartition("/")[2], str(kind)
    return (
        f'Error from server (BadRequest): error when creating "{file}": '
        f'{kind} in version "{version}" cannot be handled as a {kind[:1].upper()}{kind[1:]}: {cause}'
    )
