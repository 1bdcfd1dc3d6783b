"""A tournament stays sound when a round is taken back, or a night or the whole of it deleted."""

import datetime

import pytest
from django.urls import reverse

from league.deals.services.corrections import void_deal
from league.models import Entrant, Stage, TieRuling, Withdrawal
from league.schedule.services import nights
from league.schedule.services.deleting import delete_night
from league.seasons.services.deleting import delete_season
from league.seating.services.reseating import take_back_round
from league.standings.services import refresh_standings
from tests import factories
from tests.cup import Cup, qualified_cup
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def go_on_another_day(cup):
    """Returns the night that was left."""
    left = nights.close_night(cup.night, actor=None)
    day = left.date + datetime.timedelta(1)
    cup.night_id = nights.schedule_night(cup.season, day, actor=None).pk
    return left


def void(deals):
    for deal in deals:
        void_deal(deal, actor=None, reason="A mistake")


def assert_pages_open(client, season):
    refresh_standings(season.pk)
    league = season.league
    client.force_login(factories.organizer_of(league))
    names = ("bracket", "format", "qualifiers", "finish")
    paths = [reverse(f"tournament-{name}", args=[league.slug, season.slug]) for name in names]
    paths += [reverse("night-run", args=[league.slug, night.pk]) for night in season.nights.all()]
    for path in (*paths, season.get_absolute_url(), league.get_absolute_url()):
        assert client.get(path).status_code == 200


def test_a_round_taken_back_can_start_again_with_the_same_seeds(client):
    cup = qualified_cup()
    seating = cup.draw()
    cup.start()
    take_back_round(cup.night, 2, actor=None)
    assert (len(cup.now.begun), Entrant.objects.count()) == (1, 0)
    assert_pages_open(client, cup.season)
    cup.start()
    assert cup.seating() == seating
    assert cup.named(entrant.player_id for entrant in Entrant.objects.all()) == [*range(1, 9)]


@pytest.mark.parametrize(
    "undo",
    [
        lambda night: take_back_round(night, 1, actor=None),
        lambda night: delete_night(night, actor=None),
    ],
    ids=["take back", "delete"],
)
def test_a_stage_that_is_undone_takes_its_entrants_and_rulings_with_it(client, undo):
    cup = qualified_cup(knockout_deals=2)
    go_on_another_day(cup)
    season = cup.season
    deals = cup.play([1, 4, 5, 8], [2, 3, 6, 7]) + cup.record([1, 5, 4, 8])
    cup.rule(5)
    void(deals)
    undo(cup.night)
    assert not Entrant.objects.exists()
    assert not TieRuling.objects.exists()
    assert_pages_open(client, season)


def test_a_stage_cannot_be_undone_from_under_a_later_one():
    cup = qualified_cup()
    go_on_another_day(cup)
    deals = cup.play([1, 4, 5, 8], [2, 3, 6, 7])
    knockout = go_on_another_day(cup)
    cup.play([1, 2, 3, 4])
    void(deals)
    with refused("later_stage"):
        delete_night(knockout, actor=None)
    nights.reopen_night(knockout, actor=None)
    with refused("later_stage"):
        take_back_round(knockout, 1, actor=None)
    assert [len(one.entrants) for one in cup.now.begun] == [0, 8, 4]


def test_a_night_with_two_stages_and_no_results_can_go():
    cup = qualified_cup()
    go_on_another_day(cup)
    void(cup.play([1, 4, 5, 8], [2, 3, 6, 7]) + cup.play([1, 2, 3, 4]))
    delete_night(cup.night, actor=None)
    assert not Entrant.objects.exists()


def test_deleting_a_night_with_a_spare_draft_leaves_the_stage_that_was_played():
    cup = qualified_cup()
    first = cup.night
    spare = nights.schedule_night(cup.season, datetime.date(2026, 5, 3), actor=None)
    cup.night_id = spare.pk
    cup.draw()
    cup.night_id = first.pk
    cup.play([1, 4, 5, 8], [2, 3, 6, 7])
    delete_night(spare, actor=None)
    assert (Entrant.objects.count(), cup.flags()) == (8, [])


def test_a_tournament_without_its_only_night_offers_another(client):
    cup = Cup(8).choose(1, 4)
    season = cup.season
    cup.draw()
    cup.start()
    delete_night(cup.night, actor=None)
    assert_pages_open(client, season)
    page = client.get(reverse("tournament-bracket", args=[cup.league.slug, season.slug]))
    assert reverse("night-new", args=[cup.league.slug, season.slug]) in page.text


def test_deleting_a_play_off_leaves_nothing_of_it(client):
    night = factories.NightFactory()
    players = factories.players_named(night.season.league, [f"P{n}" for n in range(1, 8)])
    factories.record(*factories.start_tables(night, players), players)
    cup = Cup(league=night.season.league, seeded_from=night.season).choose(0, 4)
    cup.withdraw(7)
    cup.draw()
    cup.start()
    delete_season(cup.season, actor=None)
    for model in (Stage, Entrant, Withdrawal):
        assert not model.objects.exists()
    client.force_login(factories.organizer_of(cup.league))
    assert "Play-off:" not in client.get(night.season.get_absolute_url()).text
