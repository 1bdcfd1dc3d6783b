"""Invented leagues, players and nights for tests."""

import datetime
import uuid

import factory
from factory.django import DjangoModelFactory, Password

from league import models
from league.calc.names import name_key
from league.deals.services import recording
from league.seating.selectors.tables import next_deal
from league.seating.services import rounds

PASSWORD = "a long test password"


class UserFactory(DjangoModelFactory):
    class Meta:
        model = models.User

    username = factory.Sequence("user{}".format)
    password = Password(PASSWORD)


class LeagueFactory(DjangoModelFactory):
    class Meta:
        model = models.League

    name = factory.Sequence("League {}".format)
    slug = factory.Sequence("league-{}".format)


class MembershipFactory(DjangoModelFactory):
    class Meta:
        model = models.Membership

    league = factory.SubFactory(LeagueFactory)
    user = factory.SubFactory(UserFactory)
    role = models.Membership.Role.MEMBER


class PlayerFactory(DjangoModelFactory):
    class Meta:
        model = models.Player

    league = factory.SubFactory(LeagueFactory)
    name = factory.Sequence("Player {}".format)
    name_key = factory.LazyAttribute(lambda player: name_key(player.name))


class SeasonFactory(DjangoModelFactory):
    class Meta:
        model = models.Season

    league = factory.SubFactory(LeagueFactory)
    name = factory.Sequence("Season {}".format)
    slug = factory.Sequence("season-{}".format)


class NightFactory(DjangoModelFactory):
    class Meta:
        model = models.Night

    season = factory.SubFactory(SeasonFactory)
    date = datetime.date(2026, 1, 15)


def organizer_of(league):
    return MembershipFactory(league=league, role=models.Membership.Role.ORGANIZER).user


def players_named(league, names):
    """A string gives one player for each letter."""
    return [PlayerFactory(league=league, name=name) for name in names]


def start_tables(night, *tables):
    """Starts the night's next round with these lists of players, and returns its tables."""
    rounds.seat_round(night, actor=None, tables=[[p.pk for p in table] for table in tables])
    return list(rounds.start_round(night, actor=None).tables.all())


def submit(table, order, number=None, key=None):
    return recording.submit_deal(
        table,
        key=key or uuid.uuid4().hex,
        number=number or next_deal(table).number,
        order=[player.pk for player in order],
        actor=None,
    )


def record(table, order):
    """Records the table's next deal, and returns it."""
    entry = submit(table, order)
    assert entry.outcome == "recorded"
    return entry.deal
