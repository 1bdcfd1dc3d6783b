"""The organizer's buttons, and what the site holds."""

from django.contrib import messages
from django.test import Client
from django.urls import reverse

from league.models import Deal, Submission
from league.standings.services import refresh_standings
from tests import factories
from tests.league.admin.sending import opened


class Organizer:
    def __init__(self, night):
        self.night, self.season, self.league = night, night.season, night.season.league
        self.client = Client()
        self.client.force_login(factories.organizer_of(self.league))

    def press(self, name, *ids, **values):
        """The model asks only for what should be allowed, so a refusal is a failure."""
        url = reverse(f"night-{name}", args=[self.league.slug, self.night.pk, *ids])
        response = self.client.post(url, values)
        said = messages.get_messages(response.wsgi_request)
        assert [str(one) for one in said if one.level == messages.ERROR] == []
        assert response.status_code == 302
        self.client.cookies.pop("messages", None)

    def void(self, deal):
        assert opened(self.client, deal, "void")().status_code == 302

    def table(self, round_number):
        return self.night.rounds.get(number=round_number).tables.get()

    def deals(self):
        return Deal.objects.filter(table__round__night=self.night, is_void=False).order_by("pk")

    def entries(self):
        return Submission.objects.filter(table__round__night=self.night)

    def standings(self):
        refresh_standings(self.season.pk)  # The worker's job.
        page = self.client.get(reverse("season", args=[self.league.slug, self.season.slug]))
        lines = [row.line for row in page.context["rows"]]
        return {
            line.player_id: (line.score, line.deals, line.presidencies, line.last_places)
            for line in lines
        }
