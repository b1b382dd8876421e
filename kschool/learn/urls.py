from django.urls import path

from kschool.learn import figures, views

app_name = "learn"
urlpatterns = [
    path("", views.home, name="home"),
    path("lessons/", views.course_map, name="map"),
    path("lessons/<slug:name>/", views.lesson, name="lesson"),
    path("lessons/<slug:name>/<slug:place>/", views.lesson, name="lesson"),
    path("quizzes/<slug:name>/", views.quiz, name="quiz"),
    path("quizzes/<slug:name>/again/", views.again, name="again"),
    path("quizzes/<slug:name>/<slug:place>/", views.quiz, name="quiz"),
    path("figures/home/", figures.home, name="home-figure"),
    path("figures/<slug:name>/<slug:place>/", figures.installed_figure, name="figure"),
    path("glossary/", views.glossary, name="glossary"),
]
