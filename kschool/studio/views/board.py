"""An exercise's cluster on the workbench, and the way back from there into its file."""

import hashlib

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from kschool.accounts.access import instructor_required
from kschool.accounts.learners import learner_of
from kschool.course.reading import Fault
from kschool.course.scene import LOOKS
from kschool.explain.yaml_edit import CannotEdit
from kschool.site.offload import offload
from kschool.studio import staging
from kschool.studio.edits import Refused
from kschool.studio.models import DraftFile
from kschool.studio.outline import Outline, data_of
from kschool.studio.views import own_file
from kschool.workbench import views as workbench
from kschool.workbench.bench import Bench, Policy
from kschool.workbench.models import Conflict, Stamp, Work


@instructor_required
def board(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    file = own_file(request, pk, name)
    try:
        bench = _bench(file)
    except Fault as fault:
        return _back(request, file, fault)
    return workbench.serve(request, bench, "studio/board.html", {"file": file, "draft": file.draft})


@instructor_required
@require_POST
def use(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    file = own_file(request, pk, name)
    try:
        if work := Work.objects.of(learner_of(request), _bench(file).key):
            file.store(offload(request, staging.with_board, file.text, work.timeline), Stamp(file.revision))
            work.delete()
    except Fault as fault:
        return _back(request, file, fault)
    except (Refused, CannotEdit, Conflict) as error:
        cause = str(error) if isinstance(error, Refused) else _("The exercise could not take this cluster. Try again.")
        messages.error(request, cause.replace("`", ""))
        return redirect("studio:board", pk, name)
    return redirect(file)


def _bench(file: DraftFile) -> Bench:
    """Work is kept under the scene that it began from, so it is never laid over another."""
    start = staging.scene_of(file.text)
    digest = hashlib.sha256(repr(start).encode()).hexdigest()[:16]
    looks = (data_of(file.text).get("look"), Outline(file.draft.folder).data.get("look"), LOOKS[0])
    policy = Policy(cluster="read", new_files=False, fixes=False)
    return Bench(f"studio/{file.pk}/{digest}", start, policy, look=next(str(each) for each in looks if each in LOOKS))


def _back(request: HttpRequest, file: DraftFile, fault: Fault) -> HttpResponse:
    message = _("The board cannot show this cluster. Line %(line)d: %(message)s")
    messages.error(request, message % {"line": fault.line, "message": fault.message.replace("`", "")})
    return redirect(file)
