"""kubectl apply"""

from dataclasses import replace
from functools import partial

from kschool.engine import apiserver
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import in_namespace, key_in, selected, texts
from kschool.engine.kubectl.flags import FILES, OVERWRITE, RECORD, SELECTOR, VALIDATE, WRITING
from kschool.engine.kubectl.printers.formats import as_list
from kschool.engine.kubectl.verbs.delete import DELETION
from kschool.engine.kubectl.verbs.edit import is_edit, save_edit
from kschool.engine.kubectl.writing import Writer, is_valid
from kschool.engine.manifests import Document, Json


def _apply(call: Call) -> None:
    if call.args:
        raise call.misuse(f"Unexpected args: [{' '.join(call.args)}]")
    writer = Writer(call)
    objects: list[Json] = []
    found_any = False
    for file, text in texts(call):
        if is_edit(text):
            found_any = True
            save_edit(writer, file, text)
        elif documents := selected(call, text):
            found_any = True
            printable = [_apply_one(writer, file, document) for document in documents]
            objects += filter(None, printable)
    if not found_any:
        raise Failure("error: no objects passed to apply")
    if writer.printer and objects:
        call.write(writer.printer(objects[0] if len(objects) == 1 else as_list(objects)))


def _apply_one(writer: Writer, file: str, document: Document) -> Json | None:
    """Apply a document, and return the object if it is to be printed."""
    call, session = writer.call, writer.call.console.session
    if document.ok and document.simulated:
        document = replace(document, manifest=writer.recorded(document.manifest))
    recreated = call.flags.on("force") and not writer.dry_run and _must_be_recreated(call, document)
    if recreated:
        apiserver.delete(call.cluster, key_in(call, document.manifest))
        session.settle()
    applied = apiserver.apply_documents(
        call.cluster,
        [document],
        file=file,
        settle=partial(session.settle, midway=True),
        namespace=call.flags.text("namespace") or None,
        default_namespace=call.console.shell.namespace,
        dry_run=writer.dry_run,
    )
    call.advise(*(replace(problem, file=file) for problem in applied.problems))
    if not applied.ok:
        call.complain(applied.output)
    if not (applied.ok and document.simulated):
        return None
    name, result, warnings = applied.objects[0]
    for warning in warnings:
        call.warn(warning)
    if writer.printer:
        manifest = in_namespace(call, document.manifest)
        return manifest if writer.dry_run else call.cluster.get(key_in(call, manifest))
    call.say(f"{name} {'configured' if recreated else result}{writer.suffix}")
    return None


def _must_be_recreated(call: Call, document: Document) -> bool:
    """Say whether the manifest is valid in itself, but changes a field that cannot be changed."""
    if not (document.ok and document.simulated):
        return False
    manifest = in_namespace(call, document.manifest)
    if not call.cluster.get(key_in(call, manifest)):
        return False
    try:
        apiserver.apply(call.cluster, manifest, dry_run=True)
    except apiserver.StatusError as refused:
        return refused.reason == "Invalid" and is_valid(manifest)
    return False


APPLY = Verb("apply", _apply, (*FILES, *WRITING, *DELETION, SELECTOR, VALIDATE, OVERWRITE, RECORD), kinds=())
