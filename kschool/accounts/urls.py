from django.contrib.auth.views import LogoutView
from django.urls import path

from kschool.accounts.views import authentication, data, profile

app_name = "accounts"
urlpatterns = [
    path("", profile.home, name="home"),
    path("sign-in/", authentication.sign_in, name="login"),
    path("sign-up/", authentication.sign_up, name="signup"),
    path("sign-out/", LogoutView.as_view(next_page="/"), name="logout"),
    path("invitation/<slug:secret>/", authentication.invitation, name="invitation"),
    path("reset/<slug:secret>/", authentication.reset, name="reset"),
    path("bring/", profile.bring, name="bring"),
    path("password/", profile.password, name="password"),
    path("data/", data.overview, name="data"),
    path("data/download/", data.download, name="download"),
    path("tokens/", profile.api_tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", profile.revoke_token, name="revoke-token"),
    path("instructors/", profile.instructors, name="instructors"),
    path("instructors/<int:invitation_id>/revoke/", profile.revoke_invitation, name="revoke-invitation"),
]
