"""What people do at a night. Each act goes into the record, and is told to the site."""

from collections import Counter
from datetime import timedelta

from django.test import Client
from django.urls import reverse

from league.seasons.services.seasons import update_season
from league.seating.services.attendance import check_in
from tests import factories
from tests.league.nights.model.organizer import Organizer
from tests.league.nights.model.phone import Phone
from tests.league.nights.model.record import Record, Seating

TABLE_SIZES = {"classic": (3, 6), "poker": (4, 4)}
A_DEAL_TAKES = timedelta(minutes=4)


class Evening:
    """An act that makes no sense just now does nothing. `seen` counts those that did."""

    def __init__(self, clock, edition, deals_per_round):
        season = update_season(factories.SeasonFactory(), actor=None, edition=edition)
        self.night = factories.NightFactory(season=season, deals_per_round=deals_per_round)
        self.people = [player.pk for player in factories.players_named(season.league, "ABCDEF")]
        self.fewest, self.most = TABLE_SIZES[edition]
        self.clock, self.record, self.seen = clock, Record(), Counter()
        self.organizer = Organizer(self.night)
        self.phones = {"Ann": Phone(self.night), "Bob": Phone(self.night)}
        # The deal that each entry's key stands for, or None for a slip of the thumb.
        self.meant = {}
        # The deal on each phone's pad.
        self.scoring = {}

    def real_deals(self):
        """Each stored deal that counts, with the one that its scorer meant."""
        entries = self.organizer.entries().filter(deal__is_void=False).order_by("deal_id")
        return {
            entry.deal: self.meant[entry.key]
            for entry in entries.select_related("deal__table__round")
            if entry.outcome == "recorded" or entry.decision in ("accepted", "added")
        }

    # Coming and going

    def begin(self, head_count):
        """These are checked in, and round 1 has started."""
        self.record.present = self.people[:head_count]
        early = self.night.season.league.players.filter(pk__in=self.record.present)
        check_in(self.night, list(early), actor=None)
        self.start(0)

    def arrive(self, player):
        if player not in self.record.present and not self.record.is_closed:
            self._settle_for(player)
            Client().post(reverse("night-door", args=[self.night.token]), {"player": player})
            self.record.present.append(player)

    def sit_down(self, player, phone):
        """Told to the site on that phone if it can, else by the organizer."""
        record = self.record
        if not record.is_playing or player in record.seated or len(record.seated) == self.most:
            return
        self.arrive(player)
        if not (phone and phone.press("table-join", player=player)):
            self.organizer.press("join", self.organizer.table(len(record.rounds)).pk, player)
        record.seated.append(player)
        self.seen["joined in mid-deal" if record.in_play else "joined"] += 1

    def fill_table(self):
        """The organizer does whatever it takes for there to be a deal."""
        if self.record.is_closed:
            self.close_or_reopen()
        if not self.record.rounds:
            self.start_again()
        for player in self.record.present + self.people:
            if len(self.record.seated) < self.fewest:
                self.sit_down(player, None)

    def leave(self, player, phone):
        record = self.record
        if player not in record.present or record.is_closed:
            return
        self._settle_for(player)
        if not (phone and player in record.seated and phone.press("table-leave", player=player)):
            self.organizer.press("go-home", player)
        record.leave(player)
        self.seen["left in mid-deal" if record.in_play else "left"] += 1

    def _settle_for(self, player):
        # Undecidable: whether a sitter came or went before a deal ended, or only before its Save.
        if any(player in seating.sitters for seating in self.record.rounds):
            self.save_finished()

    # Playing and scoring

    def deal(self, pace):
        if not self.record.in_play and len(self.record.seated) >= self.fewest:
            # Undecidable: a deal saved as late as the next one ends, with the same order.
            self.save_finished()
            self.record.deal(pace)

    def tap(self, phone):
        deal = self.record.in_play
        if deal and not phone.draft:
            phone.catch_up()
            phone.tap(deal.order)
            if phone.draft:
                self.scoring[phone] = deal

    def finish(self, phones):
        """If none of these has a pad, the other scores it. With no pad at all it is abandoned."""
        if not self.record.in_play:
            return
        self.clock.shift(A_DEAL_TAKES)
        for phone in [*phones, *self.phones.values()]:
            if phone in phones or not self.scoring:
                self.tap(phone)
        deal = self.record.finish()
        deal.is_void = not self.scoring
        self.seen[f"deal on {len(self.scoring)} pads"] += 1
        self.seen["order repeated"] += [deal.order] == [d.order for d in self.record.deals[-2:-1]]

    def save(self, phone, *, carries_over=False, slips=False):
        deal = self.scoring.get(phone)
        if deal is None or deal is self.record.in_play:
            return
        del self.scoring[phone]
        if carries_over and phone.is_online and not deal.is_void:
            phone.catch_up()
            if deal not in self.real_deals().values():
                phone.carry_over()
        if slips:
            self._slip(phone, deal)
        if phone.draft:
            self._enter(phone, deal.order, deal)

    def save_finished(self):
        for phone in list(self.scoring):
            self.save(phone)

    def _enter(self, phone, order, deal):
        entry = phone.save(order)
        self.meant[entry.key] = deal
        phone.send()
        return entry

    def _slip(self, phone, deal):
        """The scorer saves a wrong order, undoes it at once, and taps the deal again."""
        pad, draft = phone.blank_pad(), phone.draft
        if phone.is_online or not pad or (pad.url, pad.number) != (draft.url, draft.number):
            return
        self._enter(phone, deal.order[::-1], None).undone = True
        phone.tap(deal.order)
        self.seen["slip undone"] += 1

    # Second thoughts

    def undo(self, phone):
        """The table calls its last deal off."""
        if phone.is_online:
            phone.catch_up()
            real = {stored.pk: deal for stored, deal in self.real_deals().items()}
            if phone.listed and phone.press("table-undo", phone.listed[0]):
                real[phone.listed[0]].is_void = True
                self.seen["undone on the site"] += 1
        elif unsent := phone.unsent():
            self._undo_unsent(phone, unsent[-1])

    def _undo_unsent(self, phone, entry):
        deal = self.meant[entry.key]
        # Undecidable: whether one scorer's undo also speaks for the other's entry of that deal.
        if [*self.meant.values(), *self.scoring.values()].count(deal) == 1:
            entry.undone = deal.is_void = True
            self.seen["undone on the phone"] += 1

    def void(self, index):
        if stored := list(self.real_deals().items()):
            row, deal = stored[index % len(stored)]
            self.organizer.void(row)
            deal.is_void = True
            self.seen["voided"] += 1

    def decide(self, entry):
        """The organizer asks the table what happened."""
        deal = self.meant[entry.key]
        if deal is None or deal.is_void or deal in self.real_deals().values():
            button = "dismiss"
        elif entry.table.round.status == "draft":
            return
        else:
            is_taken = entry.table.deals.filter(number=entry.number, is_void=False).exists()
            button = "keep-both" if is_taken else "accept"
        self.organizer.press(button, entry.pk)
        self.seen[button] += 1

    def decide_all(self):
        for entry in self.organizer.entries().waiting().order_by("number", "pk"):
            self.decide(entry)

    # The network

    def disconnect(self, phone):
        phone.catch_up()
        phone.is_online = False

    def reconnect(self, phone):
        self.seen["sent late"] += len(phone.outbox)
        phone.is_online = True
        phone.send()

    def lose_reply(self, phone):
        if phone.outbox:
            phone.post(phone.outbox[0])
            self.seen["reply lost"] += 1

    # Rounds

    def start(self, shift, *, redraws=False):
        record = self.record
        if record.is_closed or len(record.present) < self.fewest:
            return
        shift %= len(record.present)
        queue = record.present[shift:] + record.present[:shift]
        seating, number = Seating(queue[: self.most], queue[self.most :]), len(record.rounds) + 1
        if redraws or self._draft(number) != set(seating.seated):
            self.organizer.press("by-hand", number, **{str(one): 1 for one in seating.seated})
        self.organizer.press("start", number)
        record.rounds.append(seating)
        self.seen["round started"] += 1

    def _draft(self, number):
        return set(
            self.night.rounds.filter(number=number).values_list("tables__seats__player", flat=True)
        )

    def start_again(self):
        """A deal cannot be accepted into a round that is a draft."""
        assert self.night.rounds.filter(status="draft").exists()
        if self.record.is_closed:
            self.close_or_reopen()
        for player in self.people[: self.fewest]:
            self.arrive(player)
        self.start(0)

    def take_back(self):
        number = len(self.record.rounds)
        if not self.record.is_playing or self.organizer.deals().filter(table__round__number=number):
            return
        if self.night.rounds.filter(status="draft").exists():
            return
        self.organizer.press("take-back", number)
        self.record.take_back()
        self.seen["taken back"] += 1

    def close_or_reopen(self):
        self.organizer.press("reopen" if self.record.is_closed else "close")
        self.record.is_closed = not self.record.is_closed
        self.seen["closed" if self.record.is_closed else "reopened"] += 1
