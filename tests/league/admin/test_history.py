import datetime
import re
from fractions import Fraction
from pathlib import Path

import pytest
from django.core.management import call_command
from django.urls import reverse

import games
import league
from league.admin.history.describing import describe
from league.admin.history.sentences import SENTENCES
from league.admin.history.values import Change
from league.admin.links import admin_url
from league.admin.wording import ACTIONS
from league.core import audit
from league.core.audit_lookup import entries_about
from league.corrections.services.anonymizing import anonymize_player
from league.corrections.services.moving_nights import move_night
from league.corrections.services.reverts import revert
from league.corrections.services.swaps import swap_players
from league.deals.services.adjustments import give_adjustment
from league.deals.services.corrections import correct_deal, void_deal
from league.models import AuditEntry
from league.players.services.deleting import delete_player
from league.players.services.renaming import rename_player
from league.players.services.roster import add_players, set_retired
from league.schedule.services.deleting import delete_night
from league.schedule.services.nights import schedule_night, update_night
from league.schedule.services.schedule import answer
from league.seasons.services.deleting import delete_season
from league.seasons.services.leagues import update_league
from league.seasons.services.seasons import update_season
from league.seating.services.attendance import check_in, check_out
from league.seating.services.wishes import keep_apart, pin_player
from league.tournaments.services.ties_and_withdrawals import undo_rulings
from tests import factories
from tests.cup import Cup
from tests.released.test_released import RELEASES

WHY = {"actor": None, "reason": "A mistake"}
# A fraction, a code's name, a stored date or time, or a gap that was not filled.
RAW = r"\d/\d|[a-z]_[a-z]|\d{4}-\d\d|\d\d:\d\d:\d\d|[{}\[\]]|True|False|something since"


def latest():
    return describe(AuditEntry.objects.all()[:1])[0]


def log(**conditions):
    entries = AuditEntry.objects.filter(**conditions).order_by("pk")
    return [item.sentence for item in describe(entries)]


def words(item):
    changes = (f"{c.label}: {c.before} > {c.after}" for c in item.changes)
    return [item.sentence, *item.remarks, *changes]


def test_a_correction_reads_as_names_that_stay_text(client, club):
    marked = factories.PlayerFactory(league=club.league, name="<b>A</b>")
    correct_deal(club.first, [marked.pk, *club.ids[:2]], actor=club.organizer, reason="<b>Why</b>")
    rename_player(marked, "<b>A</b> {deal}", **WHY)
    corrected, recorded = describe(entries_about(club.first))
    assert (corrected.action, recorded.action) == ("Deal corrected", "Deal recorded")
    deal = "Deal 1 at Table 1 in Round 1 of 15 Jan 2026"
    assert corrected.pieces == [(deal, admin_url(club.first)), (" is corrected.", "")]
    assert corrected.changes == [
        Change("Finishing order", "Ann, Bob, Cy, Di", "<b>A</b> {deal}, Ann, Bob"),
        Change("Now counted as present", None, "<b>A</b> {deal}"),
    ]
    for url in [
        admin_url(club.first),
        admin_url(club.first, "correct"),
        admin_url(club.first, "history"),
        admin_url(marked),
        "/admin/league/deal/",
    ]:
        page = client.get(url, follow=True).text
        assert "&lt;b&gt;A&lt;/b&gt;" in page
        assert "<b>" not in page


def test_a_move_names_both_seasons_and_both_dates(club):
    other = factories.SeasonFactory(league=club.league, name="Spring")
    move_night(club.night, datetime.date(2026, 3, 1), other, **WHY)
    assert latest().sentence == "The night of 15 Jan 2026 is moved to 1 Mar 2026."
    assert latest().changes == [Change("Season", club.season.name, "Spring")]


def test_an_entry_of_an_unknown_kind_about_a_removed_row_is_still_shown(club):
    audit.log("cake.bake", club.league.pk, [club.night], actor=None, after={"players": [10**6]})
    assert words(latest()) == ["Cake: bake: 15 Jan 2026.", "Players: None > a deleted player"]


def test_every_action_in_the_code_has_a_name_and_a_sentence():
    files = (f for app in (league, games) for f in Path(app.__file__).parent.rglob("*.py"))
    calls = r'(?:log|_finish)\(\s*"([a-z]+\.[a-z_]+)"'
    logged = {action for file in files for action in re.findall(calls, file.read_text("utf-8"))}
    assert len(logged) > 60
    assert logged - ACTIONS.keys() == ACTIONS.keys() ^ SENTENCES.keys() == set()


def test_each_renaming_tells_its_own_new_name_until_the_player_is_anonymized(club):
    ann = club.players[0]
    for name in ["Anna", "Hannah"]:
        rename_player(ann, name, **WHY)
    assert log(action="player.rename") == [
        "Ann is renamed Anna (now Hannah).",
        "Anna is renamed Hannah.",
    ]
    revert(AuditEntry.objects.first(), **WHY)
    assert log(action__startswith="player.")[1:] == [
        "Anna is renamed a name since removed (now Anna).",
        "A player’s name goes back to Anna.",
    ]
    anonymize_player(ann, **WHY)
    assert not re.search("Ann|Hannah", " ".join(log(action__startswith="player.")))


def test_a_name_keeps_its_small_letter_at_the_start_of_a_sentence(club):
    (other,) = factories.players_named(club.league, ["de Vries"])
    swap_players(club.first, club.first, other.pk, club.ids[0], **WHY)
    assert latest().sentence == "de Vries and Ann get each other’s places."


def test_a_swap_tells_each_deals_orders(club):
    swap_players(club.first, club.deal, club.ids[0], club.ids[3], **WHY)
    assert words(latest()) == [
        "Ann and Di get each other’s places.",
        *(
            f"Deal {number} at Table 1 in Round 1 of 15 Jan 2026: {what} order: "
            "Ann, Bob, Cy, Di > Di, Bob, Cy, Ann"
            for number, what in [(1, "Finishing"), (2, "Finishing"), (2, "Starting")]
        ),
    ]


def test_points_and_settings_read_as_the_pages_show_them(club):
    give_adjustment(club.season, club.players[0], Fraction(5, 2), **WHY)
    assert words(latest()) == ["Ann gets an adjustment of +2.5."]
    update_season(
        club.season,
        actor=None,
        rank_by="above_par",
        role_points=club.season.role_points | {"vice_asshole": "3/2"},
        switches=club.season.switches | {"max_set": 4, "social": False},
        tie_breaks=["head_to_head"],
    )
    assert words(latest())[1:] == [
        "Largest set: Triples > Fours",
        "The social: Yes > No",
        "Points for Vice-Asshole: 1 > 1.5",
        "Rank by: Total points > Points above par",
        "Tie-breaks: Most presidencies, Fewest last places, Head to head > Head to head",
    ]


def test_a_save_that_changes_nothing_logs_nothing(club):
    night = schedule_night(club.season, club.league.today(), actor=None, place="The Crown")
    ann, bob = club.players[:2]

    def save_everything():
        update_league(club.league, actor=None, name="Club", is_public=True, time_zone="UTC")
        update_season(club.season, actor=None, name="Spring", **club.season.settings())
        update_night(night, actor=None, place="The Swan")
        answer(night, ann, "yes", actor=None)
        check_in(night, [ann], actor=None)
        check_out(night, club.players[4], actor=None)
        pin_player(night, ann, 1, actor=None)
        keep_apart(night, ann, bob, actor=None)
        set_retired(bob, True, actor=None)

    before = AuditEntry.objects.count()
    save_everything()
    assert AuditEntry.objects.count() == before + 8
    save_everything()
    assert AuditEntry.objects.count() == before + 8


def test_a_tournaments_format_is_logged_only_where_it_changes(db):
    cup = Cup(8).choose(2, 4).choose(2, 4).choose(3, 4)
    undo_rulings(cup.season, None, actor=None)
    actions = ["tournament.format", "tournament.untie"]
    changed, _first = describe(AuditEntry.objects.filter(action__in=actions))
    assert words(changed) == ["The format of Cup is chosen.", "Qualifying rounds: 2 > 3"]


def test_entries_still_read_once_their_night_season_and_player_are_deleted(client, club):
    season = factories.SeasonFactory(league=club.league, name="Oops")
    start = AuditEntry.objects.first().pk
    (gone,) = add_players(club.league, ["Gus"], actor=None).new
    night = schedule_night(season, datetime.date(2026, 2, 3), actor=None, name="Quiz")
    check_in(night, [gone], actor=None)
    (table,) = factories.start_tables(night, club.players[:3])
    void_deal(factories.record(table, club.players[:3]), **WHY)
    delete_night(night, actor=None)
    delete_season(season, actor=None)
    delete_player(gone, actor=None)
    assert log(pk__gt=start) == [
        "Added to the players: a deleted player.",
        "The night of 3 Feb 2026, Quiz (since deleted) is scheduled.",
        "Checked in for 3 Feb 2026, Quiz (since deleted): a deleted player.",
        "A deleted round is seated.",
        "A deleted round starts.",
        "A deleted deal is recorded.",
        "A deleted deal is made void.",
        "The night of 3 Feb 2026, Quiz is deleted from Oops (since deleted).",
        "The season Oops is deleted.",
        "A player who had no results is deleted.",
    ]
    assert "/revert/" not in client.get(reverse("admin:league_auditentry_changelist")).text


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_what_a_release_logged_reads_in_plain_words(transactional_db, release):
    call_command("restore", release / "backup.zip")
    told = describe(AuditEntry.objects.all())
    assert len({item.action for item in told}) > 15
    assert [line for item in told for line in words(item) if re.search(RAW, line)] == []
