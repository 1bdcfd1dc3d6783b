from league.admin.history import Change, describe
from league.admin.links import admin_url
from league.core import audit
from league.core.audit_lookup import entries_about
from league.corrections.services.moving_nights import move_night
from league.deals.services.corrections import correct_deal
from league.models import AuditEntry
from tests import factories


def test_a_correction_reads_as_names_that_stay_text(client, club):
    marked = factories.PlayerFactory(league=club.league, name="<b>A</b>")
    correct_deal(club.first, [marked.pk, *club.ids[:2]], actor=club.organizer, reason="<b>Why</b>")
    latest, recorded = describe(entries_about(club.first))
    assert (latest.action, recorded.action) == ("Deal corrected", "Deal recorded")
    assert latest.subjects == [("15 Jan 2026 · Round 1 · Table 1 · Deal 1", admin_url(club.first))]
    assert latest.changes == [
        Change("Finishing order", "Ann, Bob, Cy, Di", "<b>A</b>, Ann, Bob"),
        Change("Now counted as present", None, "<b>A</b>"),
    ]
    for url in [
        admin_url(club.first),
        admin_url(club.first, "correct"),
        admin_url(club.first, "history"),
        "/admin/league/deal/",
    ]:
        page = client.get(url, follow=True).text
        assert "&lt;b&gt;A&lt;/b&gt;" in page
        assert "<b>" not in page


def test_a_move_names_both_seasons(club):
    other = factories.SeasonFactory(league=club.league, name="Spring")
    move_night(club.night, club.night.date, other, actor=None, reason="Wrong season")
    (move,) = describe(AuditEntry.objects.all()[:1])
    assert move.changes == [Change("Season", club.season.name, "Spring")]


def test_an_entry_of_an_unknown_kind_about_a_removed_row_is_still_shown(club):
    entry = audit.log("cake.bake", club.league.pk, [], actor=None, after={"players": [10**6]})
    (shown,) = describe([entry])
    assert (shown.action, shown.changes) == ("Cake: bake", [Change("Players", None, "(removed)")])
