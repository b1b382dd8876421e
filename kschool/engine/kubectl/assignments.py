"""Arguments such as `disk=ssd` and `disk-`, and flags that hold lists of them."""

from collections.abc import Callable

from kschool.engine.kubectl.failure import Failure
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import canonical, parse


def is_pair(arg: str) -> bool:
    """Say whether the argument is `key=value`, with a key."""
    return "=" in arg[1:]


def _is_change(arg: str) -> bool:
    return is_pair(arg) or (arg.endswith("-") and arg != "-")


def resources_and_changes(
    args: list[str], noun: str, is_change: Callable[[str], bool] = _is_change
) -> tuple[list[str], list[str]]:
    """Split the arguments that name objects from those after them, which say what to change."""
    resources: list[str] = []
    changes: list[str] = []
    for arg in args:
        if is_change(arg):
            changes.append(arg)
        elif changes:
            raise Failure(f"error: all resources must be specified before {noun} changes: {arg}")
        else:
            resources.append(arg)
    return resources, changes


def additions_and_removals(changes: list[str]) -> tuple[dict[str, str], list[str]]:
    """Each change is `key=value` or `key-`."""
    parts = [change.partition("=") for change in changes]
    return {key: value for key, equals, value in parts if equals}, [key[:-1] for key, equals, _ in parts if not equals]


def label_map(text: str) -> dict[str, str]:
    """Read labels written as `app=web,tier=front`."""
    for part in text.split(","):
        if part.count("=") != 1:
            raise Failure(f"error: unexpected label spec: {part}")
        if part.startswith("="):
            raise Failure("error: unexpected empty label key")
    return additions_and_removals(text.split(","))[0]


def quantity_map(text: str) -> Json:
    """Read quantities written as `cpu=100m,memory=1Gi`."""
    statements = text.split(",") if text else []
    for statement in statements:
        if statement.count("=") != 1:
            raise Failure(f"error: Invalid argument syntax {statement}, expected <resource>=<value>")
        try:
            parse(statement.partition("=")[2])
        except ValueError as fault:
            raise Failure(f"error: {fault}") from None
    return {name: canonical(amount) for name, amount in additions_and_removals(statements)[0].items()}
