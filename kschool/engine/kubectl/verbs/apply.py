"""kubectl apply"""

from dataclasses import replace

from kschool.engine import apiserver
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import in_namespace, key_in, texts
from kschool.engine.kubectl.flags import FILES, OVERWRITE, VALIDATE, WRITING, switch
from kschool.engine.kubectl.printers.formats import as_list
from kschool.engine.kubectl.verbs.edit import is_edit, save_edit
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import read


def _apply(call: Call) -> None:
    if call.args:
        raise call.misuse(f"Unexpected args: [{' '.join(call.args)}]")
    writer = Writer(call)
    for file, text in texts(call):
        if is_edit(text):
            save_edit(writer, file, text)
        else:
            _apply_file(writer, file, text)


def _apply_file(writer: Writer, file: str, text: str) -> None:
    call = writer.call
    documents = read(text, lenient=call.flags.text("validate") in ("false", "ignore", "warn"))
    if not documents:
        raise Failure("error: no objects passed to apply")
    applied = apiserver.apply_documents(
        call.cluster,
        documents,
        file=file,
        settle=call.console.session.settle,
        namespace=call.flags.text("namespace") or None,
        dry_run=writer.dry_run,
    )
    call.advise(*(replace(problem, file=file) for problem in applied.problems))
    if not (writer.printer and applied.ok):
        call.write(applied.output.replace(" (server dry run)\n", f"{writer.suffix}\n"))
        if not applied.ok:
            call.complain("")
        return
    manifests = [in_namespace(call, document.manifest) for document in documents if document.simulated]
    objects = [each if writer.dry_run else call.cluster.get(key_in(call, each)) or each for each in manifests]
    call.write(writer.printer(objects[0] if len(objects) == 1 else as_list(objects)))


APPLY = Verb("apply", _apply, (*FILES, *WRITING, VALIDATE, OVERWRITE, switch("wait")), kinds=())
