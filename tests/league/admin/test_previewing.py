"""A correction is shown before it is made, and can be taken back."""

import datetime

import pytest
from django.urls import reverse

from league.admin.links import admin_url
from league.deals.services.adjustments import give_adjustment
from league.deals.services.corrections import correct_deal
from league.models import AuditEntry
from league.players.services.renaming import rename_player
from league.players.services.roster import set_retired
from league.seasons.services.seasons import update_season
from tests import factories
from tests.cup import Cup
from tests.league.admin.sending import assert_refused, confirm, opened, places, previewed, shown
from tests.played_night import sat_out_night, scores

pytestmark = pytest.mark.django_db
WHY = {"actor": None, "reason": "Came first"}


def night_with_a_sit_out(client):
    club = sat_out_night()
    client.force_login(factories.organizer_of(club.league))
    return club


def shifts(preview):
    """Each name, with the points and the rank as (before, after)."""
    return {table.season: dict(table.rows()) for table in preview.context["form"].preview.tables}


def test_a_preview_names_whose_points_and_ranks_move_and_saves_nothing(
    client, club, django_capture_on_commit_callbacks
):
    ann, bob, cy, di, eve = club.ids
    before, entries = scores(club.season), AuditEntry.objects.count()
    with django_capture_on_commit_callbacks() as tasks_and_pushes:
        preview = previewed(client, club.deal, "correct", **places(eve, bob, cy, di))
    assert shifts(preview) == {
        club.season: {
            "Bob": [("6", "6"), ("2", "1")],
            "Eve": [("–", "4"), ("–", "2")],
            "Ann": [("8", "4"), ("1", "2")],
            "Cy": [("2", "2"), ("3", "4")],
            "Di": [("0", "0"), ("4", "5")],
        }
    }
    assert (scores(club.season), AuditEntry.objects.count()) == (before, entries)
    assert not tasks_and_pushes
    edit = client.post(preview.wsgi_request.path, shown(preview) | {"edit": ""})
    assert (shown(edit), edit.context["form"].preview) == (shown(preview), None)
    assert club.deal.order() == [ann, bob, cy, di]


def test_a_preview_is_shown_again_if_results_changed_since(client, club):
    ann, bob, cy, di, _ = club.ids
    stale = previewed(client, club.deal, "correct", **places(bob, ann, cy, di))
    give_adjustment(club.season, club.players[0], 10, **WHY)
    again = confirm(client, stale)
    assert_refused(again, "Something changed since your preview")
    assert shifts(again)[club.season]["Ann"][0] == ("18", "17")
    assert club.deal.order() == [ann, bob, cy, di]
    give_adjustment(factories.SeasonFactory(league=club.league), club.players[0], 1, **WHY)
    assert confirm(client, again).url == admin_url(club.deal)


def test_confirming_never_overwrites_a_correction_made_after_the_preview(client, club):
    ann, bob, cy, di, _ = club.ids
    preview = previewed(client, club.deal, "correct", **places(bob, ann, cy, di))
    correct_deal(club.deal, [di, cy, bob], **WHY)
    assert_refused(confirm(client, preview), "Someone else changed this deal")
    assert club.deal.order() == [di, cy, bob]


def test_moving_a_night_previews_both_seasons(client, club):
    other = factories.SeasonFactory(league=club.league)
    moved = shifts(previewed(client, club.night, "move", season=other.pk))
    assert (moved[club.season]["Ann"][0], moved[other]["Ann"][0]) == (("8", "–"), ("–", "8"))


def told(preview):
    outcome = preview.context["form"].preview.outcome
    return [item.sentence for item in (outcome.asked_for, *outcome.side_effects)]


def test_moving_a_night_tells_of_the_move_and_then_of_its_sit_outs_pay(client):
    club = night_with_a_sit_out(client)
    by_par = factories.SeasonFactory(league=club.league, name="Par", rank_by="above_par")
    preview = previewed(client, club.night, "move", season=by_par.pk)
    assert told(preview) == [
        "The night of 15 Jan 2026 is moved.",
        "E’s pay for sitting out Round 1 of 15 Jan 2026 is cancelled.",
    ]
    assert preview.text.index("15 Jan 2026 is moved.") < preview.text.index("E’s pay")
    confirm(client, preview)
    assert "E" not in scores(by_par)
    back = previewed(client, AuditEntry.objects.get(action="night.move"), "revert")
    assert told(back) == [
        "The night of 15 Jan 2026 is moved.",
        "E’s pay for sitting out Round 1 of 15 Jan 2026 starts at +2.",
    ]
    confirm(client, back)
    assert scores(club.season)["E"] == 2


def test_a_moved_nights_sit_out_is_paid_by_its_new_seasons_points(client):
    club = night_with_a_sit_out(client)
    other = factories.SeasonFactory(league=club.league)
    update_season(other, actor=None, edition="poker", point_scheme="places")
    preview = previewed(client, club.night, "move", season=other.pk)
    assert "E’s pay for sitting out Round 1 of 15 Jan 2026 goes from 2 to 30." in preview.text
    confirm(client, preview)
    assert (scores(other)["E"], scores(club.season)) == (30, {})


def test_voiding_and_each_revert_tell_of_the_deal_before_the_pay(client):
    club = night_with_a_sit_out(client)
    preview = previewed(client, club.deal, "void")
    for deal, pay in [
        ("is made void", "is cancelled"),
        ("is put back as it was", "starts at +2"),
        ("is put back as it was", "is cancelled"),
    ]:
        assert told(preview) == [
            f"Deal 1 at Table 1 in Round 1 of 15 Jan 2026 {deal}.",
            f"E’s pay for sitting out Round 1 of 15 Jan 2026 {pay}.",
        ]
        confirm(client, preview)
        latest = AuditEntry.objects.filter(action__startswith="deal.").first()
        preview = previewed(client, latest, "revert")


@pytest.mark.parametrize("slug", ["missed", "adjust", "void", "anonymize"])
def test_a_second_confirm_does_nothing_twice(client, club, slug):
    row, values = {
        "missed": (club.table, places(*club.ids) | {"number": 1}),
        "adjust": (club.season, {"player": club.ids[0], "points": 3}),
        "void": (club.deal, {}),
        "anonymize": (club.players[0], {}),
    }[slug]
    preview = previewed(client, row, slug, **values)
    client.get(confirm(client, preview).url)
    saved = scores(club.season), AuditEntry.objects.count()
    assert "has not been done twice" in client.get(confirm(client, preview).url).text
    assert (scores(club.season), AuditEntry.objects.count()) == saved


@pytest.mark.parametrize("other", [{"points": "30"}, {"previewed": "yes"}])
def test_what_the_preview_did_not_show_is_not_saved(client, club, other):
    preview = previewed(client, club.season, "adjust", player=club.ids[0], points="3")
    assert_refused(confirm(client, preview, **other), "Something changed since your preview")
    assert not club.season.adjustments.exists()


def test_the_log_offers_a_revert_once_and_keeps_both_entries(client, club):
    correct_deal(club.deal, club.ids[::-1], **WHY)
    entry, log = AuditEntry.objects.first(), reverse("admin:league_auditentry_changelist")
    assert admin_url(entry, "revert") in client.get(log).text
    send = opened(client, entry, "revert")
    assert admin_url(entry, "revert") not in client.get(send().url).text
    assert club.deal.order() == club.ids[:4]
    assert (entry.reverted_by.actor, entry.reverted_by.reason) == (club.organizer, "Misheard")
    assert_refused(send(), "already been reverted")


@pytest.mark.parametrize(
    ("slug", "values", "expected"),
    [("rename", {"name": "Anna"}, "Anna"), ("anonymize", {"nicknames": "A,"}, "Former player 1")],
)
def test_a_player_gets_another_name_and_the_same_points(client, club, slug, values, expected):
    preview = previewed(client, club.players[0], slug, **values)
    assert "No season’s points or ranks will change." in preview.text
    confirm(client, preview)
    assert scores(club.season) == {expected: 8, "Bob": 6, "Cy": 2, "Di": 0}


def test_two_players_are_swapped_up_to_the_end_of_the_round_by_default(client, club):
    opened(client, club.first, "swap")(one=club.ids[0], other=club.ids[3])
    assert scores(club.season) == {"Di": 8, "Bob": 6, "Cy": 2, "Ann": 0}


def test_a_likely_duplicate_is_suggested_and_merged(client, club):
    ann, bob, cy, di, _ = club.ids
    lee, dee = factories.players_named(club.league, ["Ann Lee", "Dì"])
    correct_deal(club.deal, [lee.pk, bob, cy, di, dee.pk], **WHY)
    page = client.get(reverse("admin:league_player_duplicates"))
    # Di and Dì played each other, so they are two people.
    assert [[r.player.name for r in pair] for pair in page.context["pairs"]] == [["Ann", "Ann Lee"]]
    link = f"{admin_url(lee, 'merge')}?into={ann}"
    assert link in page.text
    opened(client, lee, "merge", client.get(link))()
    assert scores(club.season)["Ann"] == 8


def top_card(preview):
    return preview.text.partition('class="panel stack tight entries"')[2].partition("</div>")[0]


def test_what_cannot_be_reverted_says_so_in_the_top_card(client, club):
    ann, bob = club.players[:2]
    rename_player(bob, "Rob", **WHY)
    for row, slug in [(ann, "anonymize"), (AuditEntry.objects.first(), "revert")]:
        preview = previewed(client, row, slug)
        assert "This cannot be reverted." in top_card(preview)
        assert "You can revert it" not in preview.text
    preview = previewed(client, club.deal, "void")
    assert "cannot be reverted" not in preview.text
    assert "You can revert it" in preview.text


def test_a_move_names_the_old_date_and_doubts_a_past_year(client, club):
    card = top_card(previewed(client, club.night, "move", day="2019-12-28"))
    assert "The night of 15 Jan 2026 is moved to 28 Dec 2019." in card
    assert "That date is in 2019. Is that right?" in card
    assert "Is that right?" not in previewed(client, club.night, "move", day="2026-01-08").text
    assert_refused(previewed(client, club.night, "move", day="0026-01-08"), "Give a year from")


def test_a_move_of_a_played_night_into_the_future_is_doubted(client, club):
    today = club.league.today()
    later = today + datetime.timedelta(days=2)
    assert "is in the future" in top_card(previewed(client, club.night, "move", day=later))
    assert "is in the future" not in previewed(client, club.night, "move", day=today).text


def test_a_preview_announces_the_flag_on_a_finished_play_off_and_its_end(client):
    night = factories.NightFactory(season__point_scheme="places")
    league = night.season.league
    players = factories.players_named(league, [f"P{n}" for n in range(1, 6)])
    (table,) = factories.start_tables(night, players)
    factories.record(table, [*players[:3], players[4], players[3]])
    deal = factories.record(table, [players[3], *players[:3], players[4]])
    cup = Cup(league=league, seeded_from=night.season).choose(0, 4)
    cup.play([1, 2, 3, 4])
    client.force_login(factories.organizer_of(league))
    preview = previewed(client, deal, "void")
    assert "The cut of Cup will be flagged." in top_card(preview)
    assert "P4 should not have qualified." in top_card(preview)
    assert cup.flags() == []
    confirm(client, preview)
    assert cup.flags() == [([5], [4])]
    assert "flagged" not in previewed(client, players[3], "rename", name="Pat").text
    assert "Cup will no longer be flagged." in previewed(client, deal, "restore").text


def test_side_effects_are_sentences_and_not_fields(client, club):
    twin = factories.PlayerFactory(league=club.league, name="Anne")
    set_retired(club.players[0], True, actor=None)
    merge = previewed(client, twin, "merge", into=club.ids[0])
    assert "<p>The player who is kept is no longer retired.</p>" in merge.text
    assert "Yes" not in top_card(merge)
    added = previewed(client, club.deal.table, "missed", number=1, **places(*club.deal.order()))
    assert "<p>2 later deals have their numbers raised by one.</p>" in added.text


def test_renaming_asks_about_a_player_who_differs_only_by_accents(client, club):
    ann, bob = club.players[:2]
    assert "has a Ann: is it the same" in top_card(previewed(client, bob, "rename", name="Ánn"))
    assert "same person" not in previewed(client, ann, "rename", name="Ánn").text
