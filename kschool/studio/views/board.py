"""An exercise's cluster on the workbench, and the way back from there into its file."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from kschool.accounts.access import instructor_required
from kschool.accounts.learners import learner_of
from kschool.course.reading import Fault
from kschool.course.scene import LOOKS
from kschool.explain.sentence import without_backticks
from kschool.site.offload import offload
from kschool.studio import scenes
from kschool.studio.edits import StudioError
from kschool.studio.models import DraftFile
from kschool.studio.outline import Outline, field_of
from kschool.studio.views import own_file
from kschool.workbench import storage
from kschool.workbench import views as workbench
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.models import Work
from kschool.workbench.revisions import Conflict, Precondition
from kschool.yaml_edit import CannotEdit


@instructor_required
def board(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    file = own_file(request, pk, name)
    try:
        bench = _bench(request, file)
    except Fault as fault:
        return _back(request, file, fault)
    if _follow_scene(request, bench) and request.method == "GET":
        _tell_of_change(request)
    return workbench.serve(request, bench, "studio/board.html", {"file": file, "draft": file.draft})


@instructor_required
@require_POST
def use(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    file = own_file(request, pk, name)
    try:
        bench = _bench(request, file)
        # What is used is only ever what its author has seen.
        if _follow_scene(request, bench):
            _tell_of_change(request)
            return redirect("studio:board", pk, name)
        if work := Work.objects.of(learner_of(request), bench.key):
            text = offload(request, scenes.with_board, file.text, work.timeline)
            with transaction.atomic():
                file.store(text, Precondition(file.revision))
                work.delete()
    except Fault as fault:
        return _back(request, file, fault)
    except (StudioError, CannotEdit, Conflict) as error:
        cause = (
            str(error) if isinstance(error, StudioError) else _("The exercise could not take this cluster. Try again.")
        )
        messages.error(request, without_backticks(cause))
        return redirect("studio:board", pk, name)
    return redirect(file)


def _bench(request: HttpRequest, file: DraftFile) -> WorkbenchConfig:
    start = offload(request, scenes.scene_of, file.text)
    texts = (file.text, Outline(file.draft.folder).text)
    looks = (field_of(text, "look") for text in texts)
    look = next((str(each) for each in looks if each in LOOKS), LOOKS[0])
    policy = Permissions(cluster="read", new_files=False, fixes=False)
    return WorkbenchConfig(
        f"studio/{file.draft_id}/{file.pk}", start, policy, look=look, relations={"draft_file_id": file.pk}
    )


def _follow_scene(request: HttpRequest, bench: WorkbenchConfig) -> bool:
    """The work on the board moves to the file's scene, and the result says whether it had to.

    The scene on which the work stands is stored beside it.
    """
    learner, key = learner_of(request, create=True), f"{bench.key}/scene"
    with transaction.atomic():
        scene, _made = Work.objects.select_for_update().get_or_create(
            learner=learner, key=key, defaults={"document": storage.dump(bench.start), **bench.relations}
        )
        old = scene.timeline
        if old == bench.start:
            return False
        scene.store(bench.start, Precondition())
        work = Work.objects.select_for_update().filter(learner=learner, key=bench.key).first()
        if work is None:
            return False
        work.store(
            scenes.rebased(work.timeline, old, bench.start), Precondition(work.revision, work.writer, work.sequence)
        )
    return True


def _tell_of_change(request: HttpRequest) -> None:
    messages.info(request, _("The cluster was changed in the form. Your steps are kept, and now follow that change."))


def _back(request: HttpRequest, file: DraftFile, fault: Fault) -> HttpResponse:
    message = _("The board cannot show this cluster. Line %(line)d: %(message)s")
    messages.error(request, message % {"line": fault.line, "message": without_backticks(fault.message)})
    return redirect(file)
