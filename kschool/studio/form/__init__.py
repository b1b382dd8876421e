"""The form that edits a file. It is drawn from the file's text, and each control names the edit that it makes."""

from django.template.loader import render_to_string

from kschool.course.figures import ENDING
from kschool.course.lesson import Quiz
from kschool.course.reading import Fault
from kschool.course.screens import INDEXES
from kschool.studio.document import Document
from kschool.studio.edits import story_parts
from kschool.studio.form import exercise, figure, unit
from kschool.studio.form.widgets import BoundValue, Choices


def render_form(file: str, text: str, languages: tuple[str, ...], board_url: str, titles: Choices) -> str:
    if file.endswith(".md"):
        widgets = unit.story(BoundValue(story_parts(text), languages))
    else:
        try:
            bound = BoundValue(Document(text).data, languages)
        except Fault:
            return render_to_string("studio/form/unreadable.html")
        if file in INDEXES:
            widgets = unit.index(bound, titles, is_quiz=file == Quiz.index)
        elif file.endswith(ENDING):
            widgets = figure.form(bound)
        else:
            widgets = exercise.form(bound, board_url)
    return render_to_string("studio/form/widgets.html", {"widgets": widgets})
