"""These views show the class as it works, and one student's board as it stands."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from kschool.classes.access import seat_in, staffed_assignment, staffed_class
from kschool.classes.grades import live as live_progress
from kschool.classes.grades.views.books import frame
from kschool.classes.grades.work import seat_tasks
from kschool.classes.sections import SectionFilter
from kschool.classes.views import page, report
from kschool.learn.benches import read_only_policy, starting_timeline
from kschool.learn.grading import saved_draft
from kschool.learn.replays import format_answer
from kschool.workbench import views as workbench
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.models import Work


@report
def live(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = staffed_class(request.user, class_id)
    assignments = list(klass.assignments.select_related("edition"))
    sections = SectionFilter(request, klass)
    context = {"klass": klass, "tab": "live", "sections": sections, "assignments": assignments}
    context["nameless"] = "nameless" in request.GET
    if assignments:
        by_id = {str(each.pk): each for each in assignments}
        asked = request.GET.get("assignment")
        if asked and asked not in by_id:
            raise Http404
        assignment = by_id[asked] if asked else live_progress.busiest(assignments)
        limits = {"checks": live_progress.STUCK_CHECKS, "minutes": live_progress.STUCK_MINUTES}
        context |= {"assignment": assignment, "live": live_progress.LiveProgress(assignment, sections.seats), **limits}
    return render(request, "grades/live.html", context)


@page
def watch(request: HttpRequest, class_id: int, assignment_id: int, seat_id: int, task_id: int) -> HttpResponse:
    assignment = staffed_assignment(request.user, class_id, assignment_id)
    seat = seat_in(assignment.klass, seat_id)
    task = get_object_or_404(seat_tasks(assignment, seat), pk=task_id)
    view, draft = task.question.view, saved_draft(task)
    context = frame(assignment) | {
        "seat": seat,
        "banner": "grades/parts/banner.html",
        "view": view,
        "given": format_answer(view, draft) if draft and draft.picked else None,
        "back": f"{reverse('grades:live', args=[class_id])}?assignment={assignment_id}",
    }
    if not view.cluster:
        return render(request, "grades/watch_question.html", context)
    work = Work.objects.filter(task=task).first()
    timeline = work.timeline if work else starting_timeline(view)
    bench = WorkbenchConfig("watch", timeline, read_only_policy(view.scheduler), look=view.look or assignment.unit.look)
    return workbench.serve(request, bench, "grades/watch.html", context)
