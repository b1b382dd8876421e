from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import set_language

from kschool.site import errors, views

handler400, handler403 = errors.bad_request, errors.forbidden
handler404, handler500 = errors.not_found, errors.server_error

urlpatterns: list[URLPattern | URLResolver] = [
    path("account/", include("kschool.accounts.urls")),
    path("api/", include("kschool.api.urls")),
    path("classes/<int:class_id>/", include("kschool.classes.grades.urls")),
    path("healthz", views.health),
    path("language/", set_language, name="set-language"),
    path("", include("kschool.classes.urls")),
    path("practice/", include("kschool.practice.urls")),
    path("", include("kschool.lti.urls")),
    path("studio/", include("kschool.studio.urls")),
    path("", include("kschool.learn.urls")),
    path("", include("kschool.present.urls")),
    path("", include("kschool.workbench.urls")),
]
