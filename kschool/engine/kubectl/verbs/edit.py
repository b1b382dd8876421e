"""kubectl edit. It opens the object as a file; applying that file is the editor's "save and close"."""

from kschool.engine.apiserver import LAST_APPLIED
from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import in_namespace, key_in, usable
from kschool.engine.kubectl.flags import FILES, Flag
from kschool.engine.kubectl.objects import with_entries, with_field
from kschool.engine.kubectl.selection import fetch, requested
from kschool.engine.kubectl.writing import Writer, refusals_located
from kschool.engine.manifests import dump

_FIRST_LINE = "# kubectl edit"


def _edit(call: Call) -> None:
    request = requested(call, call.args)
    objects = [manifest for manifest in fetch(call, request) if manifest["kind"] != "Event"]
    if not objects:
        raise Failure("" if call.errors else "error: edit cancelled, no objects found")
    shown = [
        with_entries(with_field(each, "status", None), "metadata.annotations", {}, [LAST_APPLIED]) for each in objects
    ]
    key = Key.of(objects[0])
    stem = f"{key.kind.lower()}-{key.name[:60]}" if request.single else request.kinds[0].plural
    file = f"edit-{stem}.yaml"
    call.console.save(file, f"{_FIRST_LINE}\n" + "---\n".join(dump([manifest]) for manifest in shown))
    call.console.opened = file
    call.advise(note(Code.EDIT_OPENED, file=file))


def is_edit(text: str) -> bool:
    return text.partition("\n")[0].strip("\ufeff\r ") == _FIRST_LINE


def save_edit(writer: Writer, file: str, text: str) -> None:
    """Unlike a true apply, it also removes a field that no earlier apply had set."""
    call = writer.call
    for document in usable(call, file, text):
        with call.continuing(), refusals_located(file, document, "replacing"):
            old = call.cluster.get(key_in(call, document.manifest)) or {}
            annotations = old.get("metadata", {}).get("annotations", {})
            kept = {LAST_APPLIED: annotations[LAST_APPLIED]} if LAST_APPLIED in annotations else {}
            new = writer.update(with_entries(in_namespace(call, document.manifest), "metadata.annotations", kept, []))
            if new == old:
                call.warn("Edit cancelled, no changes made.")
            else:
                writer.report(new, "edited")


EDIT = Verb("edit", _edit, (*FILES, Flag("output", "o")))
