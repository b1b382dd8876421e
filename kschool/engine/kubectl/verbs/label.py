"""kubectl label"""

from kschool.engine.kubectl.assignments import additions_and_removals, resources_and_changes
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import MARKING
from kschool.engine.kubectl.objects import labels_of, with_entries
from kschool.engine.kubectl.selection import refuse_all_with_field_selector, require_resources, select
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.validation.formats import label_value


def _label(call: Call) -> None:
    writer = Writer(call, listing="metadata.labels")
    resources, changes = resources_and_changes(call.args, "label")
    added, removed = _parsed(changes)
    refuse_all_with_field_selector(call)
    require_resources(call, resources)
    if not changes and not call.flags.on("list"):
        raise Failure("error: at least one label update is required", error(Code.LABEL_FORM))

    def relabelled(manifest: Json) -> tuple[Json, str]:
        labels = labels_of(manifest)
        clashes = [key for key, value in added.items() if labels.get(key, value) != value]
        if clashes and not call.flags.on("overwrite"):
            for key in clashes:
                call.complain(f"error: '{key}' already has a value ({labels[key]}), and --overwrite is false")
            raise Failure("", error(Code.NEEDS_OVERWRITE, key=clashes[0]))
        for key in removed:
            if key not in labels:
                call.say(f"label {quoted(key)} not found.")
        changed = with_entries(manifest, "metadata.labels", added, removed)
        after = labels_of(changed)
        if after == labels:
            return changed, "not labeled"
        shrank = len(repr(after)) < len(repr(labels)) and not call.flags.on("overwrite")  # kubectl compares sizes.
        return changed, "unlabeled" if shrank else "labeled"

    writer.change_each(select(call, resources), relabelled)


def _parsed(changes: list[str]) -> tuple[dict[str, str], list[str]]:
    for change in changes:
        if change.count("=") > 1:
            raise Failure(f"error: invalid label spec: {change}", error(Code.LABEL_FORM))
        if faults := label_value(change.partition("=")[2]):
            raise Failure(f"error: invalid label value: {quoted(change)}: {';'.join(faults)}", error(Code.LABEL_FORM))
    added, removed = additions_and_removals(changes)
    if added.keys() & removed:
        raise Failure("error: can not both modify and remove a label in the same command")
    return added, removed


LABEL = Verb("label", _label, MARKING)
