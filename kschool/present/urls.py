from django.urls import path

from kschool.present import embedding
from kschool.present.views import participation, phones, presenter

app_name = "present"
urlpatterns = [
    path("embed/<slug:token>/", embedding.embed, name="embed"),
    path("room/", presenter.projector, name="projector"),
    path("room/ask/", presenter.ask, name="ask"),
    path("room/control/", presenter.control, name="control"),
    path("room/count/", presenter.count, name="count"),
    path("vote/", phones.join, name="join"),
    path("vote/<slug:token>/", phones.phone, name="phone"),
    path("vote/<slug:token>/stage/", phones.stage, name="stage"),
    path("vote/<slug:token>/cast/", phones.vote, name="vote"),
    path("classes/<int:class_id>/participation/", participation.participation, name="participation"),
    path("classes/<int:class_id>/participation.csv", participation.download, name="participation-csv"),
]
