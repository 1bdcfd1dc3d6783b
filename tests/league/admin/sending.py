"""Filling in the admin's forms as a browser would."""

from django.contrib.messages import get_messages

from league.admin.links import admin_url


def places(*ids):
    return {f"place_{n}": ids[n - 1] if n <= len(ids) else "" for n in range(1, 7)}


def shown(page):
    form = page.context["form"]
    return {field.name: "" if field.value() is None else field.value() for field in form}


def previewed(client, row, slug, **values):
    url = admin_url(row, slug)
    return client.post(url, shown(client.get(url)) | {"reason": "Misheard"} | values)


def confirm(client, preview, **values):
    ticket = preview.context["form"].preview.ticket
    return client.post(preview.wsgi_request.path, shown(preview) | {"previewed": ticket} | values)


def opened(client, row, slug, page=None):
    """Opens a correction's form, and returns a function that sends it and confirms its preview."""
    url = admin_url(row, slug)
    filled = shown(page or client.get(url)) | {"reason": "Misheard"}

    def send(**values):
        response = client.post(url, filled | values)
        return confirm(client, response) if response.context["form"].preview else response

    return send


def assert_refused(response, cause):
    assert response.status_code == 200
    assert cause in response.text
    assert not list(get_messages(response.wsgi_request))
