"""Joining, claims, co-instructors and reset links."""

import re

import pytest
from django.test import Client

from kschool.classes.models import Class
from tests.classes.school import Person, School


def join(school, student, student_id, personal_code=""):
    return student.post(f"/join/{school.klass.code}/", student_id=student_id, personal_code=personal_code)


def test_an_instructor_makes_a_class_and_a_student_cannot(db):
    fields = {"name": "<script>云</script>", "time_zone": "Asia/Shanghai"}
    assert Person("ming").client.post("/classes/new/", fields).status_code == 403
    page = Person("wang", is_instructor=True).post("/classes/new/", **fields)
    assert f"/join/{Class.objects.get().code}/" in page
    assert "<script>云" not in page


@pytest.mark.parametrize("typed", ["abcd 2345", "ＡＢＣＤ－２３４５", "http://school.example/join/ABCD2345/"])
def test_a_code_is_taken_as_people_type_it(school, typed):
    Class.objects.update(code="ABCD2345")
    assert "Cloud" in Person("ming").client.get("/join/", {"code": typed}, follow=True).text


def test_a_visitor_signs_up_first_and_guessing_is_cut_short(school):
    assert Client().get(f"/join/{school.klass.code}/").url.endswith(f"/?next=/join/{school.klass.code}/")
    guesser = Person("ming")
    assert {guesser.client.get("/join/WRONG/").status_code for _guess in range(20)} == {404}
    assert guesser.client.get(f"/join/{school.klass.code}/").status_code == 429


@pytest.mark.parametrize("typed", ["007a", " ００７Ａ ", "7A"])
def test_a_student_claims_their_row(school, typed):
    seat, ming = school.klass.seats.create(student_id="007A", name="小明"), Person("ming")
    assert "小明 · 007A" in join(school, ming, typed, seat.personal_code)
    join(school, ming, "008")
    assert list(school.klass.seats.filter(user=ming.user)) == [seat]


@pytest.mark.parametrize(("joining", "says"), [("roster", "not on the roster"), ("nobody", "no new students")])
def test_a_class_can_keep_strangers_out(school, joining, says):
    Class.objects.update(joining=joining)
    assert says in join(school, Person("ming"), "1")
    assert not school.klass.seats.exists()


def test_after_a_release_work_and_used_attempts_stay_with_the_account(school):
    quiz, impostor, owner = school.assign(), school.student(), Person("owner")
    attempt = impostor.start(quiz)
    impostor.post(f"{attempt}summary/")
    school.instructor.post(f"{school.url}students/{impostor.seat.pk}/release/")
    assert impostor.client.get(f"{attempt}1/").status_code == 404

    join(school, owner, impostor.seat.student_id, school.klass.seats.get().personal_code)
    assert owner.client.get(f"{attempt}1/").status_code == 404
    assert owner.start(quiz) == attempt
    join(school, impostor, "another")
    assert impostor.start(quiz, 2) == quiz.get_absolute_url()


def test_a_co_instructor_comes_and_goes_but_the_last_one_stays(school):
    li, wang = Person("li", is_instructor=True), school.instructor
    assert li.client.get(school.url).status_code == 404
    assert "No instructor has" in wang.post(f"{school.url}instructors/", username=school.student().user.username)
    wang.post(f"{school.url}instructors/", username=" Li ")
    li.post(f"{school.url}instructors/{wang.user.pk}/remove/")
    assert wang.client.get(school.url).status_code == 404
    assert "needs an instructor" in li.post(f"{school.url}instructors/{li.user.pk}/remove/")


def test_a_class_is_deleted_only_by_its_name(school):
    school.student().start(school.assign())
    assert "nothing was deleted" in school.instructor.post(f"{school.url}delete/", name="Clod")
    school.instructor.post(f"{school.url}delete/", name="Cloud")
    assert not Class.objects.exists()


def ask_for_reset(school, student):
    return school.instructor.client.post(f"{school.url}students/{student.seat.pk}/reset/")


def test_a_reset_link_needs_every_class_of_the_student_and_is_never_for_an_instructor(school):
    ming, other = school.student(), School("Other", "li")
    join(other, ming, "1")
    assert ask_for_reset(school, ming).status_code == 403
    other.klass.instructors.add(school.instructor.user)
    assert ask_for_reset(school, ming).status_code == 200
    ming.user.is_instructor = True
    ming.user.save()
    assert ask_for_reset(school, ming).status_code == 403


@pytest.mark.parametrize("change", ["joins another class", "is released", "loses the instructor", "loses the class"])
def test_a_reset_link_ends_when_its_maker_could_no_longer_make_it(school, change):
    ming, other, wang = school.student(), School("Other", "li"), school.instructor
    school.klass.instructors.add(other.instructor.user)
    link = re.search(r'id="link" value="(.*?)"', ask_for_reset(school, ming).text)[1]
    assert Client().get(link).status_code == 200
    {
        "joins another class": lambda: join(other, ming, "1"),
        "is released": lambda: wang.post(f"{school.url}students/{ming.seat.pk}/release/"),
        "loses the instructor": lambda: wang.post(f"{school.url}instructors/{wang.user.pk}/remove/"),
        "loses the class": lambda: wang.post(f"{school.url}delete/", name="Cloud"),
    }[change]()
    assert Client().get(link).status_code != 200


def test_an_impossible_number_in_an_address_is_not_found(school):
    huge = "9" * 30
    for url in (f"/classes/{huge}/", f"/classes/{huge}/assignments/1/", f"{school.url}assignments/{huge}/"):
        assert school.instructor.client.get(url).status_code == 404
