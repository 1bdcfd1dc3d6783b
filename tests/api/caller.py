"""A program that calls the API, and holds every reply to the OpenAPI document."""

import uuid
from functools import cache, partialmethod
from pathlib import Path
from urllib.parse import urljoin

import requests
import schemathesis
from django.test import Client

from league.accounts.services.tokens import create_token
from tests.access.world import HANDLER

COMMITTED = Path(__file__).parents[2] / "docs" / "openapi.yaml"
# HTTP's own answers, which no operation lists.
UNLISTED = (405, 406, 500)


@cache
def document():
    return schemathesis.openapi.from_path(COMMITTED)


def check_against_document(response):
    method, path = response.request["REQUEST_METHOD"], response.request["PATH_INFO"]
    is_operation = response.resolver_match.url_name not in ("api-root", "api-no-such-route")
    if path.startswith("/api/") and is_operation and response.status_code not in UNLISTED:
        operation = document().find_operation_by_path(method, path)
        assert operation.responses.find_by_status_code(response.status_code)
        operation.validate_response(
            schemathesis.Response(
                response.status_code,
                {name: [value] for name, value in response.items()},
                response.content,
                requests.Request(method, f"http://testserver{path}").prepare(),
                elapsed=0,
                verify=False,
            )
        )


class Caller:
    """Has a new token if it is given an account. Paths may be relative to `base`."""

    def __init__(self, user=None, client=None, *, base="/api/v1/", can_write=True):
        self.client = client or Client()
        self.client.handler = HANDLER
        self.base, self.headers = base, {}
        if user:
            self.secret = create_token(user, uuid.uuid4().hex, can_write=can_write)
            self.headers["Authorization"] = f"Bearer {self.secret}"

    def call(self, method, path, data=None, **headers):
        options = {} if method == "get" else {"content_type": "application/json"}
        send = getattr(self.client, method)
        response = send(
            urljoin(self.base, path), data or {}, headers=self.headers | headers, **options
        )
        check_against_document(response)
        return response

    get = partialmethod(call, "get")
    post = partialmethod(call, "post")
    put = partialmethod(call, "put")
    delete = partialmethod(call, "delete")

    def listed(self, path, field="id", **filters):
        return [row[field] for row in self.get(path, filters).json()["results"]]


def error(response):
    """The status and the code, once the shape is checked."""
    body = response.json()
    assert body.keys() == {"code", "message", "fields"}, body
    assert body["message"]
    return response.status_code, body["code"]
