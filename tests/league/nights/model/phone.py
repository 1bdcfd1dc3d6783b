"""A scorer's phone: `score_sheet/page.js`, `table.js`, `line_up.js` and `outbox.js` in small."""

from dataclasses import dataclass, replace
from datetime import datetime
from uuid import uuid4

from django.test import Client
from django.urls import reverse
from django.utils import timezone


@dataclass
class Entry:
    """A draft, until it is saved and gets its key."""

    url: str
    link: str
    number: int
    players: list[int]
    next_number: int
    voids: list[int]
    key: str = ""
    order: tuple[int, ...] = ()
    made_at: datetime | None = None
    undone: bool = False
    # The phone cannot know this: it got through, and its reply was lost.
    has_arrived: bool = False


class Phone:
    def __init__(self, night):
        self.night, self.client = night, Client()
        self.is_online = True
        self.state, self.listed = {}, []
        self.draft, self.outbox, self.own_voids = None, [], []

    def refresh(self):
        """As in `live.js`, the page is fetched only once the night's version has risen."""
        self.night.refresh_from_db(fields=["version"])
        if self.state.get("version") != self.night.version:
            link = self.night.table_links.get()
            page = self.client.get(reverse("table-link", args=[link.token])).context
            self.state = page["state"]
            self.listed = [deal.pk for deal, _ in page["deals"]] if self.state else []

    def catch_up(self):
        """A live page is always up to date. This one is whenever somebody looks at it."""
        if self.is_online:
            self.refresh()

    def unsent(self):
        url = self.state.get("url")
        return [entry for entry in self.outbox if entry.url == url and not entry.undone]

    def blank_pad(self):
        """None where the page takes no deal."""
        state = self.state
        if not state.get("takesDeals"):
            return None
        ahead = [entry for entry in self.unsent() if entry.number >= state["number"]]
        number = ahead[-1].number + 1 if ahead else state["number"]
        players = [player["id"] for player in state["seated" if ahead else "players"]]
        is_done = state["dealsLeft"] is not None and number - state["number"] >= state["dealsLeft"]
        if is_done or len(players) < state["fewest"]:
            return None
        return Entry(state["url"], state["link"], number, players, state["number"], state["voids"])

    def tap(self, dealt_in):
        """The first tap, after putting people in and taking them out."""
        if pad := self.blank_pad():
            self.draft = replace(pad, players=list(dealt_in))

    def carry_over(self):
        pad = self.blank_pad()
        if pad and pad.url == self.draft.url and pad.number != self.draft.number:
            self.draft = replace(pad, players=self.draft.players)

    def save(self, order):
        entry, self.draft = self.draft, None
        assert sorted(order) == sorted(entry.players)
        entry.key, entry.order, entry.made_at = uuid4().hex, tuple(order), timezone.now()
        self.outbox.append(entry)
        return entry

    def send(self):
        while self.is_online and self.outbox:
            if voided := self.post(self.outbox.pop(0)).get("voided"):
                self.own_voids.append(voided)

    def post(self, entry):
        sent = {
            "key": entry.key,
            "number": entry.number,
            "order": ",".join(map(str, entry.order)),
            "link": entry.link,
            "undone": str(entry.undone).lower(),
            "next_number": entry.next_number,
            "voids": ",".join(map(str, entry.voids + self.own_voids)),
            "age": (timezone.now() - entry.made_at).total_seconds(),
        }
        response = self.client.post(entry.url, sent)
        entry.has_arrived = True
        # Only an undo may be refused, as when another deal has been recorded since.
        assert response.status_code == 200 or (entry.undone and response.status_code == 422)
        return response.json()

    def press(self, name, *ids, **values):
        """A button that needs the server at once. Says whether it worked."""
        self.catch_up()
        if not (self.is_online and self.state):
            return False
        pad, draft = self.blank_pad(), self.draft
        if draft and pad and (draft.url, draft.number) == (pad.url, pad.number):
            values["mid_deal"] = "1"
        url = reverse(name, args=[self.night.season.league.slug, self.state["table"], *ids])
        return self.client.post(url, values).context["level"] == "success"
