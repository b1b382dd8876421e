from django.urls import path

from kschool.workbench import playground, sharing
from kschool.workbench.importing import views as importing

app_name = "workbench"
urlpatterns = [
    path("playground/", playground.playground, name="playground"),
    path("playground/import/", importing.upload, name="import"),
    path("playground/<slug:place>/forget/", playground.forget, name="forget"),
    path("playground/<slug:place>/", playground.playground, name="place"),
    path("playground/<slug:place>/download/", playground.download, name="download"),
    path("playground/<slug:place>/shares/", sharing.shares, name="shares"),
    path("playground/<slug:token>/revoke/", sharing.revoke, name="revoke"),
]
