"""The manifests that `-f` names: editor files, all of them for `.`, or standard input for `-`."""

from collections.abc import Iterator
from dataclasses import replace

from kschool.engine.apiserver.refusals import namespace_conflict
from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import dig, labels_of, name_of, with_field
from kschool.engine.kubectl.queries import selector_flag
from kschool.engine.manifests import Document, Json, read, refusal
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.steps import STDIN

_EXTENSIONS = (".json", ".yaml", ".yml")


def texts(call: Call) -> list[tuple[str, str]]:
    """Return each file's name and text."""
    paths = call.flags.listed("filename")
    if not paths:
        raise Failure("error: must specify one of -f and -k")
    found = []
    for path in paths:
        if path.startswith(("http://", "https://")):
            raise Failure(f"error: unable to read URL {quoted(path)}", error(Code.NO_NETWORK))
        if path == "-":
            found.append((STDIN, call.stdin))
            continue
        everything = (name for name in call.console.file_names if name.endswith(_EXTENSIONS))
        for name in everything if path in (".", "./") else [path]:
            complaint = f"error: the path {quoted(name)} does not exist"
            found.append((name.removeprefix("./"), call.console.text_of(name, complaint)))
    return found


def documents(call: Call, *, lenient: bool = False) -> Iterator[tuple[str, Document]]:
    """Yield the documents that can be used, each with its file, and complain of the others."""
    for file, text in texts(call):
        yield from ((file, document) for document in usable(call, file, text, lenient=lenient))


def usable(call: Call, file: str, text: str, *, lenient: bool = False) -> Iterator[Document]:
    for document in selected(call, text, lenient=lenient):
        call.advise(*(replace(problem, file=file) for problem in document.problems))
        if not document.ok:
            call.complain(refusal(document.manifest, list(document.problems), file))
        elif document.simulated:
            yield document


def selected(call: Call, text: str, *, lenient: bool = False) -> list[Document]:
    """Return the documents that `-l` lets through, read as strictly as `--validate` says."""
    selector = selector_flag(call.flags.text("selector"))
    found = read(text, lenient=lenient or call.flags.text("validate") in ("false", "ignore", "warn"))
    return [document for document in found if not document.ok or selector.matches(labels_of(document.manifest))]


def in_namespace(call: Call, manifest: Json) -> Json:
    """Return the manifest with the namespace that the file or `-n` gives. The two must not disagree."""
    if not KINDS[manifest["kind"]].namespaced:
        return with_field(manifest, "metadata.namespace", None)
    own = dig(manifest, "metadata.namespace") or call.namespace
    if call.flags.text("namespace") and own != call.namespace:
        raise Failure.of(namespace_conflict(own, call.namespace))
    return with_field(manifest, "metadata.namespace", own)


def key_in(call: Call, manifest: Json) -> Key:
    if not name_of(manifest):
        raise Failure("error: resource name may not be empty")
    return Key.of(in_namespace(call, manifest))


def keys_in_files(call: Call) -> list[Key]:
    return [key_in(call, document.manifest) for _, document in documents(call, lenient=True)]
