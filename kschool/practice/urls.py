from django.urls import path

from kschool.practice import views

app_name = "practice"
urlpatterns = [
    path("", views.home, name="home"),
    path("next/", views.next_question, name="next"),
    path("samples/<str:recipe>/", views.sample, name="sample"),
    path("<str:choice>/<str:recipe>/<slug:deal>/", views.question, name="question"),
]
