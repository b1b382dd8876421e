"""Prints what an install holds, read as the app reads it. Nothing in it depends on the date."""

import json

import django


def contents():
    from django.test import Client

    from kschool.accounts.models import User
    from kschool.classes.grades.models import Override
    from kschool.classes.grades.points import Points
    from kschool.classes.models import Assignment, Class, Seat, SectionDates
    from kschool.learn.models import Submission, Task
    from kschool.lti.models import Delivery
    from kschool.present.models import Participation
    from kschool.studio.models import Draft
    from kschool.workbench.models import Share, Work

    def gradebook(klass):
        client = Client(headers={"Host": "localhost"})
        client.force_login(klass.instructors.get())
        return client.get(f"{klass.get_absolute_url()}grades/").status_code

    def each(model):
        return model.objects.order_by("pk")

    def rows(model, *fields):
        return list(each(model).values_list(*fields))

    return {
        "users": [[user.username, user.name, user.is_instructor] for user in each(User)],
        "work": [timeline(work.timeline) for work in (*each(Work), *each(Share))],
        "submissions": [submitted(submission) for submission in each(Submission)],
        "overrides": [override.comment for override in each(Override)],
        "drafts": {draft.name: [dict(draft.folder.files), draft.versions.count()] for draft in each(Draft)},
        "assignments": [[exercise.type for exercise in one.edition.known.values()] for one in each(Assignment)],
        "classes": [
            [klass.name, gradebook(klass), [[seat.student_id, seat.name] for seat in klass.seats.order_by("pk")]]
            for klass in each(Class)
        ],
        # Release 0.2.0 was the first to store the rest.
        "totals": rows(Class, "total_out_of", "drop_lowest", "absence_is_zero", "archived"),
        "weights": [[one.weight, one.droppable, Points(one).out_of] for one in each(Assignment)],
        "assistants": rows(Class, "assistants__username"),
        "sections": [rows(Seat, "section", "email"), rows(SectionDates, "section")],
        "generated": [[task.skill, task.idea, task.question.type, task.score] for task in each(Task) if task.skill],
        "links": rows(Share, "title", "caption"),
        "participation": rows(Participation, "seat__student_id"),
        "sent marks": rows(Delivery, "member__identity__subject", "member__identity__user__username", "column__url"),
    }


def timeline(stored):
    from kschool.workbench.replay import replay

    pods = replay(stored).simulation.cluster.pods.values()
    return [dict(stored.texts), len(stored.steps), {pod.name: pod.node for pod in pods}]


def submitted(submission):
    answer, grades = submission.answer, submission.grades.all()
    graded_again = submission.question.grade(answer).score
    return [dict(answer.files), answer.picked, [[grade.score, grade.result.score] for grade in grades], graded_again]


if __name__ == "__main__":
    django.setup()
    print(json.dumps(contents(), indent=1, ensure_ascii=False))
