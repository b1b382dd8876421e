"""Typing in a tab changes the timeline. Broken text is kept as a draft, and never becomes a step or the start."""

import re
from contextlib import suppress
from functools import reduce

from django.utils.translation import gettext as _

from kschool.engine.caching import MIB, memoize
from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.manifests import check
from kschool.engine.problems import Problem, errors_in
from kschool.engine.simulation import CLUSTER_FILE
from kschool.engine.steps import Edit
from kschool.workbench import history
from kschool.workbench.config import Permissions
from kschool.workbench.forms import FILE_NAME, ActionDenied, Params
from kschool.workbench.replay import replay
from kschool.workbench.timeline import START_FILES, File, Timeline

MOST_FILES = 30
LARGEST_DRAFT = 4 * Limit.FILE_BYTES.value
"""A file somewhat past its limit is still saved, so that it can be cut down."""


def store_typing(timeline: Timeline, permissions: Permissions, params: Params) -> Timeline:
    """This is the first half of an edit, which is saved even if the second cannot run. Both make one undo."""
    typed = timeline
    for tab, text in params.texts.items():
        typed = store_text(typed, permissions, tab, text)
    if params.separate and typed.texts != timeline.texts:
        timeline = history.end_typing(timeline)
    return history.record(timeline, typed, " ".join(params.texts)) if params.texts else timeline


def apply_typing(timeline: Timeline, params: Params) -> Timeline:
    if not params.texts:
        return timeline
    applied = history.record(timeline, reduce(apply_text, params.texts, timeline), " ".join(params.texts))
    return history.end_typing(applied) if params.separate else applied


def store_text(timeline: Timeline, permissions: Permissions, tab: str, text: str) -> Timeline:
    """The text is stored if the learner may write there. This needs no engine, so no limit of it applies."""
    if permissions.access(tab) != "edit":
        raise ActionDenied(permissions.closed or _("%(tab)s cannot be changed here.") % {"tab": tab})
    if tab not in timeline.texts:
        if not permissions.new_files:
            raise ActionDenied(_("No files can be added here."))
        if not re.fullmatch(FILE_NAME, tab):
            raise ActionDenied(_("A file name is made of letters, digits, dots and dashes, such as web.yaml."))
        if len(timeline.files) >= MOST_FILES:
            raise ActionDenied(_("There can be at most %(count)d files. Delete one first.") % {"count": MOST_FILES})
    largest = Limit.CLUSTER_BYTES.value if tab == CLUSTER_FILE else LARGEST_DRAFT
    if len(text.encode()) > largest:
        message = _("%(tab)s is too large to save: it can hold %(size)d MiB.")
        raise ActionDenied(message % {"tab": tab, "size": largest // MIB})
    if tab not in timeline.texts:
        return timeline.with_file(File(tab, text, live=permissions.board))
    return timeline.with_text(tab, text)


def apply_text(timeline: Timeline, tab: str) -> Timeline:
    """The tab's text goes on the board, unless it is broken or the tab is manual."""
    text, file = timeline.texts[tab], timeline.file(tab)
    if (file and not file.live) or errors_in(own_problems(timeline, tab)):
        return timeline
    if file is None:
        return timeline.with_start_text(tab, text)
    if not text.strip() and timeline.applied(tab) is None:
        return timeline
    return timeline.with_edit(Edit(text, tab))


def own_problems(timeline: Timeline, tab: str) -> list[Problem]:
    """These problems of a tab's text hold whatever the steps are. A text past a limit raises LimitExceeded."""
    text = timeline.texts[tab]
    if tab != CLUSTER_FILE or not timeline.start.imported:
        (Limit.CLUSTER_BYTES if tab == CLUSTER_FILE else Limit.FILE_BYTES).enforce_size(text)
    if tab not in START_FILES:
        found = _checked(text)
        if isinstance(found, Limit):
            raise LimitExceeded(found)
        return found
    start = replay(timeline.with_start_text(tab, text), 0).outcome
    return [problem for problem in start.problems if problem.file == tab]


def shareable(timeline: Timeline) -> Timeline:
    """A shared timeline has no drafts, scrollback or history."""
    files = []
    for file in timeline.files:
        if file.live:
            files.append(file._replace(text=timeline.applied(file.name) or ""))
            continue
        with suppress(LimitExceeded):
            if not errors_in(own_problems(timeline, file.name)):
                files.append(file)
    return Timeline(timeline.start, tuple(files), timeline.steps, picks=timeline.picks)


def fixable_texts(timeline: Timeline, permissions: Permissions) -> dict[str, str]:
    """A fix rewrites an editable tab as the cluster last took it, so that a pod stays its file's."""
    editable = (file.name for file in timeline.files if permissions.access(file.name) == "edit")
    texts = {name: timeline.last_read(name) for name in editable}
    return {name: text for name, text in texts.items() if text is not None}


def unapplied_tabs(timeline: Timeline) -> frozenset[str]:
    """These tabs hold text that the cluster has not taken, which a fix would overwrite."""
    return frozenset(file.name for file in timeline.files if file.text != timeline.last_read(file.name))


@memoize(8 * MIB)
def _checked(text: str) -> list[Problem] | Limit:
    """A draft is drawn again with every update. Running out of work depends on the request, so is not remembered."""
    try:
        return check(text)
    except LimitExceeded as exceeded:
        if exceeded.limit is Limit.WORK:
            raise
        return exceeded.limit
