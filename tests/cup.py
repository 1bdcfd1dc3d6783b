"""An invented tournament whose results a test decides. Players are P01, P02, and so on."""

import datetime
from fractions import Fraction

from league.calc.tournament_formats import Format
from league.deals.services.adjustments import give_adjustment
from league.models import Night, Season
from league.seating.selectors.tables import next_deal, playing_round
from league.seating.services import attendance, rounds
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.selectors.ties import open_ties
from league.tournaments.services import set_up, ties_and_withdrawals
from tests import factories


class Cup:
    """Speaks of players by their numbers."""

    def __init__(self, players=0, *, league=None, **options):
        self.league = league or factories.LeagueFactory()
        names = [f"P{number:02}" for number in range(1, players + 1)]
        added = factories.players_named(self.league, names)
        day = datetime.date(2026, 5, 2)
        self.night_id = set_up.create_tournament(self.league, "Cup", day, actor=None, **options).pk
        self.players = {int(player.name[1:]): player for player in self.league.players.all()}
        self.numbers = {player.pk: number for number, player in self.players.items()}
        if added:
            attendance.check_in(self.night, added, actor=None)

    @property
    def night(self):
        return Night.objects.get(pk=self.night_id)

    @property
    def season(self):
        return Season.objects.get(nights=self.night_id)

    @property
    def now(self):
        return Tournament(self.season)

    def choose(self, qualifying_rounds, cut, **options):
        options = {"qualifying_deals": 1, "knockout_deals": 1} | options
        set_up.choose_format(self.season, Format(qualifying_rounds, cut, **options), actor=None)
        return self

    def named(self, ids):
        return [self.numbers[pk] for pk in ids]

    def those(self, *numbers):
        return [self.players[number] for number in numbers]

    def draw(self):
        rounds.seat_round(self.night, actor=None)
        return self.seating()

    def start(self):
        rounds.start_round(self.night, actor=None)

    def seating(self):
        """Of the last round, drafted or not."""
        tables = self.night.rounds.last().tables.all()
        return [self.named(player.pk for player in next_deal(table).players) for table in tables]

    def record(self, *orders):
        """Each order goes to the table at which its first player sits."""
        tables = playing_round(self.night).tables
        return [
            factories.record(tables.get(seats__player=players[0]), players)
            for players in (self.those(*order) for order in orders)
        ]

    def play(self, *orders):
        """Seats a round by hand, and records one deal at each table."""
        factories.start_tables(self.night, *(self.those(*order) for order in orders))
        return self.record(*orders)

    def ties(self):
        return [(self.named(one.tie.players), one.tie.places) for one in open_ties(self.now)]

    def rule(self, *ahead):
        ids = [player.pk for player in self.those(*ahead)]
        (tie,) = (one for one in open_ties(self.now) if ids[0] in one.tie.players)
        ties_and_withdrawals.rule_tie(self.season, tie.key, ids, actor=None)

    def withdraw(self, number):
        ties_and_withdrawals.withdraw(self.season, self.players[number], actor=None)

    def flags(self):
        return [(self.named(flag.left_out), self.named(flag.let_in)) for flag in self.now.flags]

    def placings(self):
        return [self.named(tier) for tier in self.now.placings]


def qualified_cup(**format_):
    """Twelve players after one round, in which an adjustment ranks them 1 to 12."""
    cup = Cup(12).choose(1, 8, **format_)
    cup.deals = cup.play([1, 4, 7, 10], [2, 5, 8, 11], [3, 6, 9, 12])
    for number, player in cup.players.items():
        if bonus := Fraction(-number % 3, 10):
            give_adjustment(cup.season, player, bonus, actor=None, reason="To rank them")
    return cup
