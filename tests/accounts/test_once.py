from django.urls import reverse

from kschool.accounts.models import User


def test_a_reload_makes_no_second_invitation(db, client):
    user = User.objects.create(username="wang", is_instructor=True)
    client.force_login(user)
    url, form = reverse("accounts:instructors"), {"label": "Li", "csrfmiddlewaretoken": "one page"}

    assert client.post(url, form).context["secret"]
    assert "Your unused invitations" in client.post(url, form, follow=True).text
    assert user.invitations.count() == 1
