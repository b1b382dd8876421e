"""Work goes with what it belongs to."""

from kschool.learn.models import Task
from kschool.studio.models import Draft
from kschool.workbench.models import Work
from tests.classes.school import RIGHT


def test_a_first_edit_is_tied_to_its_task_and_goes_with_the_assignment(school):
    ming, lesson = school.student(), school.assign("90-extras")
    ming.fill(f"{lesson.get_absolute_url()}lesson/must/", RIGHT)
    assert Work.objects.get().task == lesson.tasks.get()

    school.instructor.post(f"{lesson.get_absolute_url()}delete/")

    assert not Task.objects.exists()
    assert not Work.objects.exists()


def test_deleting_a_draft_keeps_the_preview_of_an_edition_with_the_same_number(school):
    lesson = school.assign("90-extras")
    draft = Draft.objects.create(pk=lesson.edition_id, owner=school.instructor.user, name="mine")
    school.instructor.fill(f"{lesson.get_absolute_url()}preview/must/", RIGHT)

    school.instructor.post(f"{draft.get_absolute_url()}delete/")

    assert not Draft.objects.exists()
    assert Work.objects.get().task == Task.objects.get()
