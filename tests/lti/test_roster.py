import pytest

from kschool.accounts.models import User
from kschool.lti.models import Course
from tests.lti.campus import Guest
from tests.lti.test_marks import BOTH, change, status


@BOTH
def test_the_roster_comes_page_by_page_and_makes_rows_but_no_accounts(platform, teacher, wait):
    for number in range(60):
        platform.enrol(f"s{number}", lis_person_sourcedid=f"2027{number:03}")
    platform.enrol("gone", status="Inactive")
    platform.enrol("mum", "observer")
    wait()
    assert (teacher.klass.seats.count(), User.objects.count(), platform.calls("/members")) == (60, 1, 2)

    last = Guest(platform, "s59")
    last.open()
    wait(hours=7)
    assert (last.seat.student_id, teacher.klass.seats.count()) == ("2027059", 60)


def test_who_has_left_keeps_their_row_and_loses_their_rights(platform, teacher, wait):
    ming, li = Guest(platform, "ming"), Guest(platform, "li", "teacher")
    ming.open()
    li.open()
    wait()
    del platform.people["c1", "ming"], platform.people["c1", "li"]
    change(teacher)
    wait()

    assert list(teacher.klass.instructors.all()) == [teacher.user]
    assert ming.seat.klass == teacher.klass
    assert "have left the course" in status(teacher)


def test_an_administrator_whom_no_roster_names_stays(platform, teacher, wait):
    del platform.people["c1", "wang"]
    wait()

    assert list(teacher.klass.instructors.all()) == [teacher.user]


@pytest.mark.parametrize(("link", "code"), [("other", "foreign host"), ("same", "endless"), ("broken", "refused")])
def test_a_roster_that_cannot_be_read_to_its_end_removes_nobody(platform, teacher, new_platform, wait, link, code):
    wait()
    other = new_platform()
    following = {"other": f"{other.url}/c1/members", "same": "members", "broken": "/nothing"}[link]
    page = (200, {"members": [{"user_id": "ming", "roles": ["Learner"]}]}, {"Link": f'<{following}>; rel="next"'})
    platform.interfere = lambda method, path: path.endswith("/members") and page
    wait(hours=7)

    assert (Course.objects.get().roster_problem[0], other.requests) == (code, [])
    assert list(teacher.klass.instructors.all()) == [teacher.user]
