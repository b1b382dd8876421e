"""The class as it works, and one student's board as it stands."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from kschool.accounts.access import instructor_required
from kschool.classes.access import seat_in, taught_assignment, taught_class
from kschool.classes.grades import live as rooms
from kschool.classes.grades.views.books import frame
from kschool.classes.grades.work import seat_tasks
from kschool.classes.views import page, report
from kschool.learn.benches import looking, start_of
from kschool.learn.grading import saved_draft
from kschool.learn.replays import written_out
from kschool.workbench import views as workbench
from kschool.workbench.bench import Bench
from kschool.workbench.models import Work


@report
@instructor_required
def live(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = taught_class(request.user, class_id)
    assignments = list(klass.assignments.select_related("edition"))
    context = {"klass": klass, "tab": "live", "assignments": assignments}
    if assignments:
        by_id = {str(each.pk): each for each in assignments}
        if (asked := request.GET.get("assignment")) and asked not in by_id:
            raise Http404
        assignment = by_id[asked] if asked else rooms.busiest(klass, assignments)
        limits = {"checks": rooms.STUCK_CHECKS, "minutes": rooms.STUCK_MINUTES}
        context |= {"assignment": assignment, "room": rooms.Room(assignment), **limits}
    return render(request, "grades/live.html", context)


@page
@instructor_required
def watch(request: HttpRequest, class_id: int, assignment_id: int, seat_id: int, task_id: int) -> HttpResponse:
    assignment = taught_assignment(request.user, class_id, assignment_id)
    seat = seat_in(assignment.klass, seat_id)
    task = get_object_or_404(seat_tasks(assignment, seat), pk=task_id)
    view, draft = task.question.view, saved_draft(task)
    context = frame(assignment) | {
        "seat": seat,
        "banner": "grades/parts/banner.html",
        "view": view,
        "given": written_out(view, draft) if draft and draft.picked else None,
        "back": f"{reverse('grades:live', args=[class_id])}?assignment={assignment_id}",
    }
    if not view.cluster:
        return render(request, "grades/watch_question.html", context)
    timeline = Work.objects.timeline_of(task.learner, task.key) or start_of(view)
    bench = Bench("watch", timeline, looking(view.scheduler), look=view.look or assignment.unit.look)
    return workbench.serve(request, bench, "grades/watch.html", context)
