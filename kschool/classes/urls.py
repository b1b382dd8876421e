from django.urls import URLPattern, URLResolver, include, path

from kschool.classes.views import assignments, claims, classes, extensions, joining, learning, students, term

app_name = "classes"
_assignment = [
    path("", assignments.front, name="assignment"),
    path("extensions/", extensions.extend, name="extend"),
    path("extensions/<int:extension_id>/withdraw/", extensions.withdraw, name="withdraw"),
    path("release/", assignments.release, name="release"),
    path("delete/", assignments.delete, name="unassign"),
    path("preview/", assignments.preview, name="preview"),
    path("preview/<slug:place>/", assignments.preview, name="preview"),
    path("start/", learning.start, name="start"),
    path("finish/", learning.finish, name="finish"),
    path("clock/", learning.clock, name="clock"),
    path("lesson/", learning.lesson, name="lesson"),
    path("lesson/<slug:place>/", learning.lesson, name="lesson"),
    path("attempts/<int:number>/", learning.attempt, name="attempt"),
    path("attempts/<int:number>/<slug:place>/", learning.attempt, name="attempt"),
]
_class: list[URLPattern | URLResolver] = [
    path("", classes.front, name="class"),
    path("settings/", classes.configure, name="settings"),
    path("code/", classes.change_code, name="code"),
    path("instructors/", classes.add_instructor, name="instructors"),
    path("instructors/<int:user_id>/remove/", classes.remove_instructor, name="dismiss"),
    path("assistants/", classes.add_assistant, name="assistants"),
    path("assistants/<int:user_id>/remove/", classes.remove_assistant, name="dismiss-assistant"),
    path("section/", classes.choose_section, name="section"),
    path("dates/", term.dates, name="dates"),
    path("copy/", term.copy, name="copy"),
    path("archive/", term.archive, name="archive"),
    path("delete/", classes.delete, name="delete"),
    path("students/", students.listing, name="students"),
    path("claim/", joining.own_claim, name="own-claim"),
    path("students/claims/", claims.settle, name="claims"),
    path("students/codes.xlsx", claims.personal_codes, name="personal-codes"),
    path("students/roster/", students.roster, name="roster"),
    path("students/<int:seat_id>/", students.student, name="seat"),
    path("students/<int:seat_id>/time/", students.extra_time, name="extra-time"),
    path("students/<int:seat_id>/release/", students.release, name="unclaim"),
    path("students/<int:seat_id>/reset/", students.reset, name="reset"),
    path("students/<int:seat_id>/remove/", students.remove, name="unseat"),
    path("assign/", assignments.assign, name="assign"),
    path("assign/core/", assignments.assign_core, name="core"),
    path("assignments/<int:assignment_id>/", include(_assignment)),
]
urlpatterns = [
    path("classes/", classes.listing, name="list"),
    path("classes/new/", classes.new, name="new"),
    path("classes/<int:class_id>/", include(_class)),
    path("join/", joining.enter_code, name="join"),
    path("join/<str:code>/", joining.claim, name="join"),
]
