"""What uploaded files would change in a draft. An import adds and replaces files, and deletes none."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from kschool.course.screens import INDEXES, is_exercise_file
from kschool.studio import identities
from kschool.studio.archives import OneFolder
from kschool.studio.drafts import enforce_size, without_identities
from kschool.studio.edits import StudioError
from kschool.studio.models import Draft
from kschool.studio.outline import Outline, data_of, title_of


class FileChange(NamedTuple):
    file: str
    title: str
    kind: Literal["added", "replaced", "renamed", "unlisted"]
    former_name: str = ""
    """The file had this name in the draft or, unless it is `renamed`, in the upload."""
    in_use: bool = True
    is_unreadable: bool = False


class Import:
    def __init__(self, draft: Draft, upload: OneFolder) -> None:
        self.upload, self.before = upload, draft.folder
        _refuse_other_kind(draft, upload.texts)
        others = {name: text for name, text in self.before.files.items() if name not in upload.texts}
        held = {name: self.before.identity(name) for name in others if is_exercise_file(name)}
        # A question is renamed along with its entry in the index. Without one, the same uid is a slip, and refused.
        may_rename = draft.kind.index in upload.texts
        imported = identities.for_import(draft, upload.texts, {} if may_rename else held)
        files_by_uid = {identity.uid: name for name, identity in held.items()}
        self.renamed = {name: files_by_uid[each.uid] for name, each in imported.items() if each.uid in files_by_uid}
        for former_name in self.renamed.values():
            del others[former_name], held[former_name]
        enforce_size(len(others) + len(upload.texts))
        self.after = replace(self.before, files=others | without_identities(upload.texts), identities=held | imported)

    @property
    def digest(self) -> str:
        """An author confirms an import into the draft as it was shown to them."""
        return sha256(repr(sorted(self.before.files.items())).encode()).hexdigest()

    @property
    def changes(self) -> list[FileChange]:
        used_before, used = _files_in_use(Outline(self.before)), _files_in_use(Outline(self.after))
        changes = []
        for file, text in sorted(self.after.files.items()):
            change = FileChange(
                file, title_of(file, text), "added", self.upload.uploaded_as.get(file, ""), file in used
            )
            if file.endswith(".yaml") and text != self.before.files.get(file):
                change = change._replace(is_unreadable=not data_of(text))
            if file in self.renamed:
                changes.append(change._replace(kind="renamed", former_name=self.renamed[file]))
            elif file not in self.before.files:
                changes.append(change)
            elif text != self.before.files[file] or self._has_new_identity(file):
                changes.append(change._replace(kind="replaced"))
            elif file in used_before - used:
                changes.append(change._replace(kind="unlisted"))
        return changes

    def _has_new_identity(self, file: str) -> bool:
        return is_exercise_file(file) and self.before.identity(file).uid != self.after.identity(file).uid


def _files_in_use(outline: Outline) -> set[str]:
    return {outline.index, *(file for part in outline.parts if part.path for file in part.files)}


def _refuse_other_kind(draft: Draft, texts: Mapping[str, str]) -> None:
    other = next(index for index in INDEXES if index != draft.kind.index)
    if other in texts:
        message = _(
            "These files have a `{other}`, and this draft a `{own}`: a quiz and a lesson cannot become each other. "
            "Import them on the studio's front page, or choose only the exercises."
        )
        raise StudioError(message.format(other=other, own=draft.kind.index))
