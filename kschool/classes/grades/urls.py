from django.urls import include, path

from kschool.classes.grades.views import books, live, regrades, skills, students

app_name = "grades"

_of_assignment = [
    path("", books.assignment, name="assignment"),
    path("charts/", books.charts, name="charts"),
    path("mine/", students.mine, name="mine"),
    path("regrades/", regrades.regrades, name="regrades"),
    path("regrades/<int:regrade_id>/", regrades.regrade, name="regrade"),
    path("<int:seat_id>/", students.work, name="work"),
    path("<int:seat_id>/override/", students.override, name="override"),
    path("<int:seat_id>/answers/<int:submission_id>/", students.replay, name="replay"),
    path("<int:seat_id>/now/<int:task_id>/", live.watch, name="watch"),
]
urlpatterns = [
    path("grades/", books.book, name="book"),
    path("grades.csv", books.download, {"kind": "csv"}, name="csv"),
    path("grades.xlsx", books.download, {"kind": "xlsx"}, name="xlsx"),
    path("grades/<int:assignment_id>/", include(_of_assignment)),
    path("skills/", skills.skills, name="skills"),
    path("live/", live.live, name="live"),
]
