from django.contrib.auth import views as auth
from django.urls import path

app_name = "accounts"
urlpatterns = [
    path("sign-in/", auth.LoginView.as_view(template_name="base.html"), name="login"),
    path("sign-up/", auth.LoginView.as_view(template_name="base.html"), name="signup"),
    path("sign-out/", auth.LogoutView.as_view(), name="logout"),
    path("reset/<slug:secret>/", auth.LoginView.as_view(template_name="base.html"), name="reset"),
]
