"""One use of the form: the edit, if a control was used, and then the form for the text that results.

It stores nothing. The page puts the new text in the editor, which saves it like any other edit.
"""

import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from kschool import yaml_edit
from kschool.engine.cluster import Cluster, Key
from kschool.engine.limits import Limit
from kschool.engine.manifests import Document, Json, check, read
from kschool.engine.manifests.kinds import WORKLOADS
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.explain.context import spec_path
from kschool.workbench.builder.controls import MOST_OPTIONS, Form, Section
from kschool.workbench.builder.node_rules import named_node, node_rules
from kschool.workbench.builder.offers import Offers
from kschool.workbench.builder.pod_rules import pod_rules
from kschool.workbench.builder.tolerations import tolerations
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.diagnostics import diagnostics_for
from kschool.workbench.forms import ActionDenied
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline
from kschool.yaml_edit import CannotEdit

_WRITTEN: dict[str, tuple[Path, ...]] = {
    "node": (("nodeName",),),
    "nodes": (("nodeSelector",), ("affinity", "nodeAffinity")),
    "pods": (("affinity", "podAffinity"), ("affinity", "podAntiAffinity")),
    "tolerations": (("tolerations",),),
}


class Use(NamedTuple):
    texts: Mapping[str, str]
    """What the editors hold, which may be newer than what is saved."""
    tab: str
    """The file to start with."""
    subject: str = ""
    control: str = ""
    values: Sequence[str] = ()


class Subject(NamedTuple):
    """A manifest that describes pods."""

    id: str
    file: str
    document: Document

    @property
    def kind(self) -> str:
        return str(self.document.manifest["kind"])

    @property
    def name(self) -> str:
        return str(value_at(self.document.manifest, ("metadata", "name")) or "")

    @property
    def spec_path(self) -> Path:
        return spec_path(Key(self.kind, "", self.name))


def answer(config: WorkbenchConfig, timeline: Timeline, use: Use) -> Json:
    """The form's `html`, and the new text of any file that it changed, in `texts`."""
    files = (file for file in timeline.files if config.permissions.access(file.name) == "edit")
    texts = {file.name: use.texts.get(file.name, file.text) for file in files}
    cluster = replay(timeline, config.revealed).simulation.cluster
    subjects, edited, refusal = _subjects(texts), {}, ""
    if use.control and use.subject in subjects:
        subject = subjects[use.subject]
        try:
            edited[subject.file] = _edited(texts[subject.file], subject, cluster, use)
        except ActionDenied as denied:
            refusal = str(denied)
        texts |= edited
        subjects |= _subjects(edited)
    file = use.subject.rpartition("/")[0] or use.tab
    if file not in texts:
        file = next((each.file for each in subjects.values()), next(iter(texts), ""))
    shown = subjects.get(use.subject) or next((each for each in subjects.values() if each.file == file), None)
    errors = [
        each
        for each in diagnostics_for(check(texts[file]) if _fits(texts.get(file)) else ())
        if each.severity == "error"
    ]
    context: Json = {
        "subjects": list(subjects.values())[:MOST_OPTIONS],
        "file": file,
        "errors": errors,
        "refusal": refusal,
    }
    if shown and shown.document.ok:
        sections = _form(shown, cluster)[1]
        context["sections"] = [(section, _written(shown, section)) for section in sections]
    return {"html": render_to_string("builder/form.html", context | {"subject": shown}), "texts": edited}


def _fits(text: str | None) -> bool:
    return text is not None and len(text.encode()) <= Limit.FILE_BYTES.value


def _subjects(texts: Mapping[str, str]) -> dict[str, Subject]:
    subjects = (
        Subject(f"{file}/{index}", file, document)
        for file, text in texts.items()
        for index, document in enumerate(read(text) if _fits(text) else ())
        if document.manifest.get("kind") in ("Pod", *WORKLOADS) and document.simulated
    )
    return {subject.id: subject for subject in subjects}


def _form(subject: Subject, cluster: Cluster) -> tuple[Form, list[Section]]:
    manifest, path = subject.document.manifest, subject.spec_path
    form = Form(value_at(manifest, path) or {})
    offers = Offers.of(cluster, value_at(manifest, (*path[:-1], "metadata", "labels")) or {})
    return form, [section(form, offers) for section in (named_node, node_rules, pod_rules, tolerations)]


def _edited(text: str, subject: Subject, cluster: Cluster, use: Use) -> str:
    if not (subject.document.ok and (control := _form(subject, cluster)[0].controls.get(use.control))):
        raise ActionDenied(_("The file has changed, and that rule is no longer there."))
    line = subject.document.span()[0]
    try:
        for change in control.changes([value.strip() for value in use.values] or [""]):
            text = yaml_edit.edit(text, line, change._replace(path=(*subject.spec_path, *change.path)))
    except CannotEdit:
        message = _("This part of the file cannot be changed from here, perhaps because of an alias. Edit its YAML.")
        raise ActionDenied(message) from None
    return text


def _written(subject: Subject, section: Section) -> list[tuple[int, int, str]]:
    """The first line, last line and text of each field that the section edits."""
    document, passage = subject.document, subject.document.passage
    paths = ((*subject.spec_path, *path) for path in _WRITTEN[section.id])
    spans = dict.fromkeys(document.span(path) for path in paths if value_at(document.manifest, path))
    return [
        (
            first,
            last,
            textwrap.dedent("\n".join(passage.lines[first - passage.first_line : last - passage.first_line + 1])),
        )
        for first, last in spans
    ]
