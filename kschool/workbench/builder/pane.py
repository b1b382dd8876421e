"""The builder makes the edit, if a control was used, and then draws the form for the text that results.

It stores nothing. The page puts the new text in the editor, which saves it like any other edit.
"""

import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from kschool import yaml_edit
from kschool.engine.cluster import Cluster
from kschool.engine.limits import Limit
from kschool.engine.manifests import Document, Json, check, read
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.workbench.builder.choices import Choices
from kschool.workbench.builder.controls import MOST_OPTIONS, RuleForm, Section
from kschool.workbench.builder.node_rules import named_node, node_rules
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


class FormInput(NamedTuple):
    texts: Mapping[str, str]
    """The editors hold these texts, which may be newer than what is saved."""
    tab: str
    """The file to start with."""
    subject: str = ""
    control: str = ""
    values: Sequence[str] = ()


class PodManifest(NamedTuple):
    """The manifest describes pods, so the form can edit its rules."""

    id: str
    file: str
    text: str
    document: Document

    @property
    def kind(self) -> str:
        return str(self.document.manifest["kind"])

    @property
    def name(self) -> str:
        return str(value_at(self.document.manifest, ("metadata", "name")) or "")

    @property
    def spec_path(self) -> Path:
        return KINDS[self.kind].pod_spec_path


def edit_and_render(config: WorkbenchConfig, timeline: Timeline, posted: FormInput) -> Json:
    """Return the form's `html`, and the new text of any file that it changed, in `texts`."""
    files = (file for file in timeline.files if config.permissions.access(file.name) == "edit")
    texts = {file.name: posted.texts.get(file.name, file.text) for file in files}
    cluster = replay(timeline, config.revealed).simulation.cluster
    subjects, edited, refusal = _subjects(texts), {}, ""
    if posted.control and posted.subject in subjects:
        subject = subjects[posted.subject]
        try:
            edited[subject.file] = _edited(subject, cluster, posted)
        except ActionDenied as denied:
            refusal = str(denied)
        texts |= edited
        subjects |= _subjects(edited)
    file = posted.subject.rpartition("/")[0] or posted.tab
    if file not in texts:
        file = next((each.file for each in subjects.values()), next(iter(texts), ""))
    shown = subjects.get(posted.subject) or next((each for each in subjects.values() if each.file == file), None)
    problems = check(texts[file]) if _is_within_limit(texts.get(file)) else ()
    errors = [each for each in diagnostics_for(problems) if each.severity == "error"]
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


def _is_within_limit(text: str | None) -> bool:
    return text is not None and len(text.encode()) <= Limit.FILE_BYTES.value


def _subjects(texts: Mapping[str, str]) -> dict[str, PodManifest]:
    subjects = (
        PodManifest(f"{file}/{index}", file, text, document)
        for file, text in texts.items()
        for index, document in enumerate(read(text) if _is_within_limit(text) else ())
        if document.manifest.get("kind") in WITH_POD_SPEC and document.simulated
    )
    return {subject.id: subject for subject in subjects}


def _form(subject: PodManifest, cluster: Cluster) -> tuple[RuleForm, list[Section]]:
    manifest, path = subject.document.manifest, subject.spec_path
    line = subject.document.span()[0]
    form = RuleForm(
        value_at(manifest, path) or {}, lambda part: yaml_edit.as_written(subject.text, line, (*path, *part))
    )
    choices = Choices.of(cluster, value_at(manifest, (*path[:-1], "metadata", "labels")) or {})
    return form, [section(form, choices) for section in (named_node, node_rules, pod_rules, tolerations)]


def _edited(subject: PodManifest, cluster: Cluster, posted: FormInput) -> str:
    control = _form(subject, cluster)[0].controls.get(posted.control) if subject.document.ok else None
    if not control:
        raise ActionDenied(_("The file has changed, and that rule is no longer there."))
    try:
        changes = control.changes([value.strip() for value in posted.values] or [""])
        in_manifest = [change._replace(path=(*subject.spec_path, *change.path)) for change in changes]
        return yaml_edit.revise(subject.text, subject.document.span()[0], in_manifest)
    except CannotEdit:
        message = _("This part of the file cannot be changed from here, perhaps because of an alias. Edit its YAML.")
        raise ActionDenied(message) from None


def _written(subject: PodManifest, section: Section) -> list[tuple[int, int, str]]:
    """List the first line, last line and text of each field that the section edits."""
    document, passage = subject.document, subject.document.passage
    paths = ((*subject.spec_path, *path) for path in _WRITTEN[section.id])
    spans = dict.fromkeys(document.span(path) for path in paths if value_at(document.manifest, path))
    written = []
    for first, last in spans:
        lines = passage.lines[first - passage.first_line : last - passage.first_line + 1]
        written.append((first, last, textwrap.dedent("\n".join(lines))))
    return written
