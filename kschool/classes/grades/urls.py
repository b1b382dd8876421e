from django.urls import include, path

from kschool.classes.grades.views import books, live, regrades, skills, students, weights

app_name = "grades"

_of_assignment = [
    path("", books.assignment, name="assignment"),
    path("charts/", books.charts, name="charts"),
    path("points/", weights.points, name="points"),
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
    path("grades-moodle.csv", books.download, {"kind": "moodle"}, name="moodle"),
    path("grades-canvas.csv", books.download, {"kind": "canvas"}, name="canvas"),
    path("grades/weights/", weights.weights, name="weights"),
    path("grades/<int:assignment_id>/", include(_of_assignment)),
    path("skills/", skills.skills, name="skills"),
    path("live/", live.live, name="live"),
]
