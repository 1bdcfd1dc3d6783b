import re
import socket

import pytest
from django.test import Client
from django.urls import reverse

from league.accounts.services import password_reset
from league.models import User
from tests import factories

NEW = "another long password"


@pytest.fixture
def user(db):
    return factories.UserFactory(email="ann@example.org")


def ask(email):
    page = Client().post(reverse("password-forgotten"), {"email": email}, follow=True)
    password_reset.courier.flush(timeout=20)
    return page


def use(link):
    phone = Client()
    form = phone.get(link, follow=True)
    if form.status_code == 404:
        return None
    chosen = {"new_password1": NEW, "new_password2": NEW}
    return phone.post(form.redirect_chain[-1][0], chosen, follow=True).context["user"]


def sign_in(user, password):
    return Client().post(reverse("sign-in"), {"username": user.username, "password": password})


def test_a_mailed_link_sets_a_password_once(user, settings, mailoutbox):
    settings.SENDS_MAIL, settings.SITE_URL = True, "http://testserver"
    for email in ("ANN@example.org", "nobody@example.org", "ann@example.org"):
        assert "If an account has that address" in ask(email).text
    (mail,) = mailoutbox
    assert mail.to == ["ann@example.org"]
    link = re.search(r"http://testserver/\S+", mail.body)[0]
    assert use(link) == user
    assert sign_in(user, NEW).status_code == 302
    assert use(link) is None


def test_without_mail_the_page_says_whom_to_ask(user, mailoutbox):
    assert "sends no mail" in ask(user.email).text
    assert not mailoutbox


def test_the_superuser_s_link_also_lifts_a_lock_out(client, user, settings):
    statuses = [sign_in(user, "wrong").status_code for _ in range(settings.AXES_FAILURE_LIMIT)]
    assert statuses[-1] == 429
    client.force_login(factories.UserFactory(is_superuser=True, is_staff=True))
    hand_over = reverse("password-hand-over", args=[user.pk])
    assert hand_over in client.get(reverse("admin:league_user_change", args=[user.pk])).text
    assert use(client.get(hand_over).context["path"]) == user
    assert sign_in(user, NEW).status_code == 302


def test_no_link_works_late_mangled_or_for_an_account_shut_out(user, settings):
    link = password_reset.reset_path(user)
    assert use(reverse("password-reset-link", args=["OTk5" * 12, "x"])) is None
    User.objects.update(is_active=False)
    assert use(link) is None
    User.objects.update(is_active=True)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert use(link) is None


def test_changing_the_address_takes_the_password(client, user):
    client.force_login(user)
    for password, expected in [("wrong", user.email), (factories.PASSWORD, "new@example.org")]:
        client.post(reverse("account"), {"email": "new@example.org", "password": password})
        assert User.objects.get().email == expected


def test_a_mail_that_fails_does_not_hold_up_the_next(transactional_db, user, settings, mailoutbox):
    working = settings.EMAIL_BACKEND
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = never_listening.getsockname()
        settings.SENDS_MAIL = True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        assert "If none comes, ask again" in ask(user.email).text
    settings.EMAIL_BACKEND = working
    ask(user.email)
    ask(user.email)
    assert len(mailoutbox) == 1
