"""kubectl annotate"""

from kschool.engine.kubectl.assignments import additions_and_removals, resources_and_changes
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import MARKING
from kschool.engine.kubectl.objects import CHANGE_CAUSE, dig, with_entries
from kschool.engine.kubectl.selection import refuse_all_with_field_selector, require_resources, select
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json


def _annotate(call: Call) -> None:
    writer = Writer(call, listing="metadata.annotations")
    resources, changes = resources_and_changes(call.args, "annotation")
    added, removed = additions_and_removals(changes)
    refuse_all_with_field_selector(call)
    require_resources(call, resources)
    if not changes and not call.flags.on("list"):
        raise Failure("error: at least one annotation update is required")
    both = ", ".join(key for key in removed if key in added)
    if both:
        raise Failure(f"error: can not both modify and remove the following annotation(s) in the same command: {both}")

    def annotated(manifest: Json) -> tuple[Json, str]:
        old = dig(manifest, "metadata.annotations", {})
        clashes = [key for key, value in added.items() if old.get(key, value) != value and key != CHANGE_CAUSE]
        if clashes and not call.flags.on("overwrite"):
            found = "; ".join(f"'{key}' already has a value ({old[key]})" for key in clashes)
            raise Failure(
                f"error: --overwrite is false but found the following declared annotation(s): {found}",
                error(Code.NEEDS_OVERWRITE, key=clashes[0]),
            )
        return with_entries(manifest, "metadata.annotations", added, removed), "annotated"

    writer.change_each(select(call, resources), annotated)


ANNOTATE = Verb("annotate", _annotate, MARKING)
