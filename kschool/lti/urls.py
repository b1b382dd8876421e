from django.urls import path

from kschool.lti.views import connecting, launching, registering, steps, syncing

app_name = "lti"
urlpatterns = [
    path("lti/jwks", registering.public_keys, name="jwks"),
    path("lti/register/<str:secret>", registering.register, name="register"),
    path("lti/login", launching.login, name="login"),
    path("lti/launch", launching.launch, name="launch"),
    path("lti/continue", steps.proceed, name="continue"),
    path("account/connect/", connecting.connect, name="connect"),
    path("classes/<int:class_id>/platform/", syncing.status, name="status"),
    path("classes/<int:class_id>/platform/<int:course_id>/", syncing.change, name="change"),
]
