"""This module decides which identities imported files keep, and which of them are copies and get new ones."""

from collections.abc import Mapping

from kschool.accounts.models import User
from kschool.course.catalog import installed
from kschool.course.identity import UNIT_UID, Identity, new_uid, read_identity, same_uid_message
from kschool.course.reading import Fault
from kschool.course.screens import INDEXES, is_exercise_file
from kschool.studio import library
from kschool.studio.edits import StudioError
from kschool.studio.models import Draft, DraftFile, Edition


def unit_uid(owner: User, texts: Mapping[str, str]) -> str:
    """A new draft keeps the `uid` in its index, unless the owner already has that lesson or quiz."""
    index = next((name for name in INDEXES if name in texts), "")
    try:
        written = read_identity(texts.get(index, ""), index, UNIT_UID).uid
    except Fault as fault:
        raise StudioError(str(fault)) from None
    taken = {*owner.drafts.values_list("uid", flat=True), *(unit.uid for unit in library.installed_units().values())}
    return written if written and written not in taken else new_uid()


def for_import(draft: Draft, texts: Mapping[str, str], kept: Mapping[str, Identity]) -> dict[str, Identity]:
    """This gives each exercise file among `texts` its identity in the draft, beside the files that are `kept`."""
    written = _written(texts)
    current = draft.folder.identities or {}
    own = {identity.uid for identity in current.values()}
    elsewhere = _uids_outside(draft) - own
    # A new draft's files may go by name only if no student can have answered others under the same names.
    names_are_unused = not draft.folder.files and not Edition.objects.filter(author=draft.owner, name=draft.name)

    identities = {file: each for file, each in written.items() if each.uid and each.uid not in elsewhere}
    _refuse_repeats({**kept, **{file: each for file, each in written.items() if each.uid}})
    claimed = {identity.uid for identity in (*kept.values(), *identities.values())}
    # Files that keep their names choose first, so that a renamed one cannot take what is theirs.
    for file in sorted(written.keys() - identities.keys(), key=lambda name: (name not in current, name)):
        free = {name: identity for name, identity in current.items() if identity.uid not in claimed}
        by_name = draft.folder.exercise_id(file)
        if written[file].uid:
            identity = _earlier_copy(file, written[file], free) or written[file].for_copy()
        elif file in free:
            identity = free[file]
        elif names_are_unused and by_name not in claimed | elsewhere:
            identity = written[file]._replace(uid=by_name)
        else:
            identity = written[file]._replace(uid=new_uid())
        identities[file] = identity
        claimed.add(identity.uid)
    return identities


def _written(texts: Mapping[str, str]) -> dict[str, Identity]:
    try:
        return {file: read_identity(text, file) for file, text in texts.items() if is_exercise_file(file)}
    except Fault as fault:
        raise StudioError(str(fault)) from None


def _uids_outside(draft: Draft) -> set[str]:
    files = DraftFile.objects.filter(draft__owner=draft.owner).exclude(draft=draft)
    return {*files.values_list("uid", flat=True), *(exercise.uid for exercise in installed().exercises.values())}


def _earlier_copy(file: str, written: Identity, free: Mapping[str, Identity]) -> Identity | None:
    """The same files may come a second time, and must then find the copies that they became the first time."""
    copies = {name: identity for name, identity in free.items() if identity.original == written.original}
    if file in copies:
        return copies[file]
    return next(iter(copies.values())) if len(copies) == 1 else None


def _refuse_repeats(identities: Mapping[str, Identity]) -> None:
    files: dict[str, str] = {}
    for file, identity in identities.items():
        first = files.setdefault(identity.uid, file)
        if first != file:
            raise StudioError(same_uid_message(file, first))
