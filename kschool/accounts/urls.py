from django.contrib.auth.views import LogoutView
from django.urls import path

from kschool.accounts.views import entering, own

app_name = "accounts"
urlpatterns = [
    path("", own.home, name="home"),
    path("sign-in/", entering.sign_in, name="login"),
    path("sign-up/", entering.sign_up, name="signup"),
    path("sign-out/", LogoutView.as_view(next_page="/"), name="logout"),
    path("invitation/<slug:secret>/", entering.invitation, name="invitation"),
    path("reset/<slug:secret>/", entering.reset, name="reset"),
    path("bring/", own.bring, name="bring"),
    path("password/", own.password, name="password"),
    path("tokens/", own.api_tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", own.revoke_token, name="revoke-token"),
    path("instructors/", own.instructors, name="instructors"),
    path("instructors/<int:invitation_id>/revoke/", own.revoke_invitation, name="revoke-invitation"),
]
