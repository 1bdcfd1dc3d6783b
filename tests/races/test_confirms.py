"""Two admins, or one who taps twice, confirm at the same moment."""

from functools import partial

import pytest
from django.db import IntegrityError
from django.test import Client

from league.corrections.services import previews
from league.models import AuditEntry
from league.schedule.services.nights import update_night
from tests import factories
from tests.league.admin.sending import confirm, places, previewed
from tests.played_night import played_night, sat_out_night, scores
from tests.races.racing import race, rewrite

pytestmark = pytest.mark.django_db(transaction=True)
# Where a correction has made its checks and written its rows.
LOGGING = 'INSERT INTO "league_auditentry"'


def admin_of(club):
    client = Client()
    client.force_login(factories.organizer_of(club.league))
    return client


def ready(club, row, slug, **values):
    """An admin who has a preview open, as a function that presses Confirm."""
    client = admin_of(club)
    return partial(confirm, client, previewed(client, row, slug, **values))


def statuses(first, second, **how):
    return [response.status_code for response in race(first, second, at=LOGGING, **how)]


def double_tap(**how):
    club = played_night()
    press = ready(club, club.season, "adjust", player=club.ids[0], points=3)
    assert statuses(press, press, **how) == [302, 302], "not known as saved"
    assert scores(club.season)["Ann"] == 11


def test_a_double_tap_saves_once():
    double_tap()


def test_a_double_tap_fails_without_the_previews_key(monkeypatch):
    rewrite(monkeypatch, previews.require_unused, "raise AlreadyConfirmed", "pass")
    with pytest.raises(AssertionError, match="not known as saved"):
        double_tap()


def test_a_double_tap_fails_without_the_lock():
    with pytest.raises((AssertionError, IntegrityError), match=r"not known as saved|preview_key"):
        double_tap(locks=False)


def test_two_admins_insert_the_same_missed_deal_once():
    club = played_night()
    values = places(*club.ids[3::-1]) | {"number": 2}
    assert statuses(*(ready(club, club.table, "missed", **values) for _ in "12")) == [302, 200]
    assert [deal.number for deal in club.table.deals.all()] == [1, 2, 3]


def test_a_deal_recorded_during_an_insertion_is_not_lost():
    club = sat_out_night()
    insert = ready(club, club.table, "missed", number=1, **places(*club.ids[3::-1]))
    order = [*club.players[1:4], club.players[0]]
    _saved, entry = race(insert, partial(factories.submit, club.table, order, 2), at=LOGGING)
    assert list(club.table.submissions.waiting()) == [entry]
    assert [deal.order() for deal in club.table.deals.all()] == [club.ids[3::-1], club.ids[:4]]


def test_two_admins_revert_one_entry_once():
    club = played_night()
    ready(club, club.deal, "void")()
    void = AuditEntry.objects.first()
    assert statuses(*(ready(club, void, "revert") for _ in "12")) == [302, 200]
    assert (scores(club.season)["Ann"], AuditEntry.objects.first().reverts) == (8, void)


def test_two_players_are_not_merged_into_each_other():
    club = played_night()
    ann, eve = club.players[0], club.players[4]
    merges = ready(club, eve, "merge", into=ann.pk), ready(club, ann, "merge", into=eve.pk)
    assert statuses(*merges) == [302, 200]
    assert list(club.league.players.exclude(merged_into=None)) == [eve]


def test_a_night_moved_to_two_seasons_at_once_pays_its_sit_out_once():
    club = sat_out_night()
    seasons = [
        factories.SeasonFactory(league=club.league, switches={"max_players": 4}) for _ in "12"
    ]
    moves = (ready(club, club.night, "move", season=season.pk) for season in seasons)
    assert statuses(*moves) == [302, 200]
    assert [scores(season).get("E") for season in (club.season, *seasons)] == [None, 2, None]


def test_two_who_are_anonymized_at_once_do_not_share_a_name():
    club = played_night()
    assert statuses(*(ready(club, one, "anonymize") for one in club.players[:2])) == [302, 200]
    assert sorted(scores(club.season)) == ["Bob", "Cy", "Di", "Former player 1"]


def test_a_note_saved_during_a_confirm_is_not_rewritten_unseen():
    club = played_night()
    write = partial(update_night, club.night, actor=None, note="Ask Ann")
    _night, page = race(write, ready(club, club.players[0], "anonymize"), at=LOGGING)
    assert "Ask <mark>Ann</mark>" in page.text
    assert (club.season.nights.get().note, "Ann" in scores(club.season)) == ("Ask Ann", True)
