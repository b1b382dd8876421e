"""kubectl create. Its subcommands are the generators."""

from kschool.engine.cluster import Key, Source
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import documents, in_namespace
from kschool.engine.kubectl.flags import FILES, RECORD
from kschool.engine.kubectl.verbs.generators import CREATING, GENERATORS
from kschool.engine.kubectl.writing import Writer, refusals_located
from kschool.engine.manifests import Document


def _create(call: Call) -> None:
    if call.args:
        raise call.misuse(f"Unexpected args: [{' '.join(call.args)}]", note(Code.CREATE_FROM_FILE))
    writer, found = Writer(call), list(documents(call))
    for file, document in found:
        create_from(writer, file, document, "created")
    if not found and not call.errors:
        raise Failure("error: no objects passed to create")


def create_from(writer: Writer, file: str, document: Document, operation: str) -> None:
    call = writer.call
    with call.continuing(), refusals_located(file, document, "creating"):
        created = writer.create(in_namespace(call, document.manifest))
        writer.report(created, operation)
        if not writer.dry_run:
            call.cluster.sources[Key.of(created)] = Source(file, document)
            call.console.session.settle()


CREATE = Verb("create", _create, (*FILES, RECORD, *CREATING), GENERATORS, kinds=())
