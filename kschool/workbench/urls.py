from django.urls import path

from kschool.workbench import playground

app_name = "workbench"
urlpatterns = [
    path("playground/", playground.playground, name="playground"),
    path("playground/<slug:place>/", playground.playground, name="place"),
    path("playground/<slug:place>/download/", playground.download, name="download"),
    path("playground/<slug:place>/shares/", playground.shares, name="shares"),
    path("playground/<slug:token>/revoke/", playground.revoke, name="revoke"),
]
