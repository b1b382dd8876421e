"""What the verbs that change objects share: dry runs, saving, and the line that reports it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from kschool.engine import apiserver
from kschool.engine.apiserver.objects import key_of
from kschool.engine.apiserver.refusals import refuse_errors
from kschool.engine.apiserver.warnings import warnings_for
from kschool.engine.cluster.identity import moment
from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import in_namespace
from kschool.engine.kubectl.objects import CHANGE_CAUSE, dig, with_entries, without_blanks
from kschool.engine.kubectl.printers.formats import chosen_printer, reference
from kschool.engine.kubectl.printers.layout import pairs
from kschool.engine.limits import spend
from kschool.engine.manifests import Document, Json, decode, validate, with_defaults
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.problems import errors_in

_SUFFIXES = {"none": "", "client": " (dry run)", "server": " (server dry run)"}
_VALIDATIONS = ("strict", "true", "warn", "ignore", "false")
_DEPRECATED_MODES = {"unchanged": "client", "true": "client", "false": "none"}


class Writer:
    """A writer checks `--dry-run` and `-o` when it is made, so that a mistake in them changes nothing."""

    def __init__(self, call: Call, *, listing: str = "", marks_dry_run: bool = True) -> None:
        """`listing` is the path of the map that `--list` prints."""
        self.call, self.printer = call, chosen_printer(call)
        if call.flags.on("list"):
            self.printer = lambda manifest: "".join(f"{pair}\n" for pair in pairs(dig(manifest, listing, {})))
        if "record" in call.flags:
            call.warn("Flag --record has been deprecated, --record will be removed in the future")
        validation = call.flags.text("validate", "strict")
        if validation not in _VALIDATIONS:
            raise Failure(
                f"error: invalid - validate option {quoted(validation)}; "
                "must be one of: strict (or true), warn, ignore (or false)"
            )
        self.mode = _dry_run_mode(call)
        self.dry_run, self.suffix = self.mode != "none", _SUFFIXES[self.mode] if marks_dry_run else ""

    def recorded(self, manifest: Json) -> Json:
        """Return the manifest with the command as its change cause, if `--record` asks for that."""
        call = self.call
        if not call.flags.on("record"):
            return manifest
        flags = (f"--{name}={value}" for name, values in call.flags.given.items() for value in values)
        command = " ".join((call.command, *call.args, *flags))
        return with_entries(manifest, "metadata.annotations", {CHANGE_CAUSE: command}, ())

    def create(self, manifest: Json) -> Json:
        manifest = self.recorded(manifest)
        if self.mode == "client":
            return manifest
        manifest = in_namespace(self.call, manifest)
        refuse_errors(manifest, decode(manifest))
        return self._warned(apiserver.create(self.call.cluster, manifest, dry_run=self.dry_run))

    def update(self, manifest: Json, *, status: bool = False) -> Json:
        manifest = self.recorded(manifest)
        if self.mode == "client":
            return manifest
        old = self.call.cluster.get(key_of(manifest))
        new = apiserver.update(self.call.cluster, manifest, status=status, dry_run=self.dry_run)
        return self._warned(new, old)

    def _warned(self, new: Json, old: Json | None = None) -> Json:
        for warning in warnings_for(self.call.cluster, new, old):
            self.call.warn(warning)
        return new

    def report(self, manifest: Json, operation: str) -> None:
        line = f"{reference(manifest)} {operation}{self.suffix}\n"
        self.call.write(self.printer(manifest) if self.printer else line)

    def change_each(self, objects: list[Json], change: Callable[[Json], tuple[Json, str]]) -> None:
        """`change` gives the new manifest and the word for what it did. One failure does not stop the rest."""
        for manifest in objects:
            spend(len(self.call.args))
            with self.call.continuing():
                changed, operation = change(manifest)
                self.report(self.update(changed), operation)


def new_object(call: Call, kind: str, name: str, fields: Json) -> Json:
    """Return a manifest made from flags. It names a namespace only if `-n` did."""
    namespace = KINDS[kind].namespaced and call.flags.text("namespace")
    metadata = {**fields.get("metadata", {}), "name": name, **without_blanks(namespace=namespace)}
    return {**fields, "apiVersion": KINDS[kind].api_version, "kind": kind, "metadata": metadata}


def is_valid(manifest: Json) -> bool:
    """Say whether the manifest is valid in itself, whatever the cluster holds."""
    spend(300)
    return not (errors_in(decode(manifest)) or errors_in(validate(with_defaults(manifest))))


def _dry_run_mode(call: Call) -> str:
    mode = call.flags.text("dry-run", "none")
    if mode in _DEPRECATED_MODES:
        written = "--dry-run" if mode == "unchanged" else f"--dry-run={mode}"
        mode, now = _DEPRECATED_MODES[mode], moment(call.cluster.now)
        advice = f"{written} is deprecated and can be replaced with --dry-run={mode}."
        call.warn(f"W{now:%m%d %H:%M:%S.%f}       1 helpers.go:731] {advice}")
    if mode not in _SUFFIXES:
        raise Failure(f'error: Invalid dry-run value ({mode}). Must be "none", "server", or "client".')
    return mode


@contextmanager
def refusals_worded(prefix: str) -> Iterator[None]:
    """Put a verb's own words before the server's in any refusal."""
    try:
        yield
    except apiserver.StatusError as refused:
        raise Failure(f"error: {prefix}{refused.detail}", *refused.problems) from None


@contextmanager
def refusals_located(file: str, document: Document, doing: str) -> Iterator[None]:
    try:
        yield
    except apiserver.StatusError as refused:
        problems = (replace(document.locate(problem), file=file) for problem in refused.problems)
        raise Failure(refused.in_file(file, doing), *problems) from None
