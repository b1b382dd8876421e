"""kubectl replace"""

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import documents, in_namespace, key_in
from kschool.engine.kubectl.flags import FILES, RECORD, VALIDATE, WRITING, switch
from kschool.engine.kubectl.verbs.create import create_from
from kschool.engine.kubectl.verbs.delete import DELETION, delete_one
from kschool.engine.kubectl.writing import Writer, refusals_located


def _replace(call: Call) -> None:
    writer, force = Writer(call), call.flags.on("force")
    if force and writer.dry_run:
        raise Failure("error: --dry-run can not be used when --force is set")
    found = list(documents(call))
    if not found and not call.errors:
        raise Failure("error: no objects passed to replace")
    if not force:
        for file, document in found:
            with call.continuing(), refusals_located(file, document, "replacing"):
                key_in(call, document.manifest)  # This refuses a manifest without a name.
                writer.report(writer.update(in_namespace(call, document.manifest)), "replaced")
    elif not call.errors:
        for key in [key_in(call, document.manifest) for _, document in found]:
            if call.cluster.get(key):
                delete_one(writer, key)
        call.console.session.settle()
        for file, document in found:
            create_from(writer, file, document, "replaced")


REPLACE = Verb("replace", _replace, (*FILES, *WRITING, *DELETION, RECORD, VALIDATE, switch("save-config")), kinds=())
