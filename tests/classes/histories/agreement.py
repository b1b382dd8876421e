"""Each place that shows marks has to show the model's."""

import re
from datetime import timedelta

import pytest

from kschool.classes.templatetags.classes import local
from tests.classes.histories.model import NEVER
from tests.classes.histories.pages import EPOCH, cells, words


def near(points, places=2):
    return None if points is None else pytest.approx(float(points), abs=0.51 * 10**-places)


def number(cell):
    """A cell's points, or else its words, or None if it is empty."""
    if cell in (None, "", "–"):
        return None
    return cell if isinstance(cell, str) and not cell[0].isdigit() else float(cell)


def of_the_api(site, klass):
    for name, row in site.api(site.instructor).items():
        _of_an_api_row(row, klass, name)
        for (kind, assignment), mark, got in zip(
            klass.assignments.items(), klass.marks(name), row["marks"], strict=True
        ):
            for exercise in assignment.questions:
                want = (mark.earned or {}).get(exercise)
                assert (got["exercises"] or {}).get(f"{kind}/{exercise}") == near(want, 4), (name, kind, exercise)


def _of_an_api_row(row, klass, name):
    got = [(each["state"], each["points"], each["late"]) for each in row["marks"]]
    assert got == [(mark.state, near(mark.points, 4), mark.late) for mark in klass.marks(name)], name
    assert row["total"] == near(klass.total(name), 3)
    assert row["total_out_of"] == klass.out_of
    assert [each["out_of"] for each in row["marks"]] == [each.out_of for each in klass.assignments.values()]


def of_the_gradebook(site, klass):
    page = site.instructor.client.get(f"{site.url}grades/").text
    for name in klass.students:
        _id, _name, total, *shown = cells(page, f">{name}<")
        assert number(total) == near(klass.total(name))
        for mark, cell in zip(klass.marks(name), shown, strict=True):
            want = {"absent": "absent", "sitting": "in progress"}.get(mark.state, near(mark.points))
            if mark.state == "absent" and klass.absence_is_zero:
                assert cell.rstrip(" ⊘") == "0 absent"
            else:
                assert (number(cell.rstrip(" ◷✎⊘")), "◷" in cell) == (want, mark.late)
    columns = zip(*map(klass.marks, klass.students), strict=True)
    for marks, average in zip(columns, cells(page, ">Average<")[3:], strict=True):
        points = [mark.points for mark in marks if mark.points is not None]
        assert number(average) == (near(sum(points) / len(points)) if points else None)


def of_the_exports(site, klass):
    for rows in site.exports():
        for name in klass.students:
            row, marks, total = rows[name], klass.marks(name), klass.total(name)
            blank = "absent" if any(mark.state == "absent" for mark in marks) else None
            assert number(row[f"Total ({klass.out_of})"]) == (blank if total is None else near(total))
            for (kind, assignment), mark in zip(klass.assignments.items(), marks, strict=True):
                want = {f"{kind} ({assignment.out_of})": mark.points}
                want |= {f"{kind}: {each}": (mark.earned or {}).get(each) for each in assignment.questions}
                for heading, points in want.items():
                    absent = 0 if klass.absence_is_zero else "absent"
                    assert number(row[heading]) == (absent if mark.state == "absent" else near(points)), heading
    for name in klass.students:
        want = [*(near(mark.points) for mark in klass.marks(name)), near(klass.total(name))]
        assert [number(site.canvas_file()[name][heading]) for heading in (*klass.assignments, "Total")] == want


def of_the_students_pages(site, units, klass):
    for name, student in site.students.items():
        _of_an_api_row(site.api(student)[name], klass, name)
        overview = student.client.get(site.url).text
        for (kind, unit), mark in zip(units.items(), klass.marks(name), strict=True):
            points, *_out_of = cell = cells(overview, f'"{unit.url}"')[-1].split()
            assert (number(points), "Late" in cell) == (near(mark.points), mark.late), (name, kind)
            workings = student.client.get(unit.grades_url("mine")).text
            figure = words(re.search(r'<p class="figure">\s*<b.*?</b>', workings, re.DOTALL)[0])
            unmarked = "absent" if mark.state == "absent" else "No mark yet"
            assert number(figure) == (unmarked if mark.points is None else near(mark.points))


def of_the_terms(student, unit, assignment, work):
    """Marks show a wrong date, clock or limit only if somebody works at just that time, so these are compared too."""
    cover, terms = words(student.client.get(unit.url).text), assignment.settings
    due, closes = assignment.due(work), assignment.closes(work)
    for label, minutes in {"Due": due, "Closes": NEVER if closes == due else closes}.items():
        if minutes != NEVER:
            assert f"{label} {local(EPOCH + timedelta(minutes=minutes), unit.assignment.klass)}" in cover
    if terms["minutes"]:
        assert f"Time limit {terms['minutes'] + assignment.added_time(work)} minutes" in cover
    if terms["attempts"]:
        assert re.search(rf"(Attempts|Checks of each exercise) {assignment.allowed(work)}\b", cover), cover
    assert bool(re.search(r"\bStart\b", cover)) == assignment.can_start(work)
    left = student.client.get(f"{unit.url}clock/").json()["left"]
    ends = work.running.ends if work.running else NEVER
    assert left == (None if ends == NEVER else (ends - assignment.klass.now) * 60_000)
