import pytest
from django.contrib import admin

from league.admin.links import admin_url
from league.corrections.services.merging import merge_players
from league.corrections.services.moving_nights import move_night
from league.deals.services.corrections import add_missed_deal, correct_deal, void_deal
from league.models import AuditEntry, Deal, User
from league.players.services.renaming import rename_player
from league.seasons.services.seasons import close_season
from tests import factories
from tests.league.admin.sending import assert_refused, opened, places
from tests.played_night import scores

WHY = {"actor": None, "reason": "Came first"}


def meanwhile(page):
    return [item.sentence for item in page.context["form"].meanwhile]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ([1, 0, 2, 3], {"Ann": 7, "Bob": 7, "Cy": 2, "Di": 0}),
        ([0, 1, 4, 2, 3], {"Ann": 8, "Bob": 6, "Cy": 2, "Di": 0, "Eve": 2}),
        ([0, 2, 3], {"Ann": 8, "Bob": 3, "Cy": 3, "Di": 0}),
        ([4, 1, 2, 3], {"Ann": 4, "Bob": 6, "Cy": 2, "Di": 0, "Eve": 4}),
    ],
    ids=["reorder", "add", "remove", "replace"],
)
def test_a_deal_of_a_closed_night_is_corrected(client, club, order, expected):
    response = opened(client, club.deal, "correct")(**places(*(club.ids[i] for i in order)))
    assert response.url == admin_url(club.deal)
    assert scores(club.season) == expected
    entry = AuditEntry.objects.first()
    assert (entry.action, entry.actor, entry.reason) == ("deal.correct", club.organizer, "Misheard")


def test_an_impossible_result_is_refused_with_its_cause(client, club):
    ann, bob, cy, di, _ = club.ids
    send = opened(client, club.deal, "correct")
    for values, cause in [
        (places(ann, ann, cy, di), "Ann is listed twice."),
        (places(ann, "", cy, di), "place 2 is empty"),
        (places(), "A deal has 3 to 18 players, not 0."),
        (places(factories.PlayerFactory().pk, bob, cy), "Select a valid choice."),
        (places(di, bob, cy, ann) | {"reason": " "}, "This field is required."),
        (places(di, bob, cy, ann) | {"reason": "\0"}, "Null characters"),
        (places(di, bob, cy, ann) | {"revision": ""}, "This field is required."),
    ]:
        assert_refused(send(**values), cause)
    close_season(club.season, actor=None)
    assert_refused(send(**places(di, bob, cy, ann)), "is closed. Reopen it first.")
    assert club.deal.order() == [ann, bob, cy, di]


def test_the_second_of_two_admins_sees_the_change_before_overwriting_it(client, club):
    ann, bob, cy, di, _ = club.ids
    send = opened(client, club.deal, "correct")
    correct_deal(club.deal, [di, cy, bob], **WHY)
    # A mistake of their own must not use up the warning.
    send = opened(client, club.deal, "correct", send(**places(bob, "", cy, di)))
    warning = send(**places(bob, ann, cy, di))
    assert_refused(warning, "Someone else changed this deal")
    assert meanwhile(warning) == ["Deal 2 at Table 1 in Round 1 of 15 Jan 2026 is corrected."]
    assert "<bdi>Di</bdi>, <bdi>Cy</bdi>, <bdi>Bob</bdi>" in warning.text
    assert club.deal.order() == [di, cy, bob]
    opened(client, club.deal, "correct", warning)()
    assert club.deal.order() == [bob, ann, cy, di]


def test_a_deal_is_voided_and_restored(client, club):
    opened(client, club.deal, "void")()
    assert scores(club.season)["Ann"] == 4
    assert [label for _, label in client.get(admin_url(club.deal)).context["offered"]] == [
        "Restore the deal"
    ]
    opened(client, club.deal, "restore")()
    assert scores(club.season)["Ann"] == 8


def test_a_deal_whose_number_was_reused_stays_void(client, club):
    void_deal(club.deal, **WHY)
    add_missed_deal(club.table, club.ids, **WHY)
    assert_refused(opened(client, club.deal, "restore")(), "Table 1 already has another deal 2.")


def test_a_missed_deal_sent_twice_is_added_once(client, club):
    send = opened(client, club.table, "missed")
    client.get(send(**places(*club.ids[3::-1])).url)
    again = send(**places(*club.ids[3::-1]))
    assert_refused(again, "This table’s deals changed meanwhile.")
    assert meanwhile(again) == ["Deal 3 at Table 1 in Round 1 of 15 Jan 2026 is added."]
    assert scores(club.season) == {"Ann": 8, "Bob": 7, "Cy": 5, "Di": 4}


def test_a_night_is_moved_unless_someone_else_just_did(client, club):
    other = factories.SeasonFactory(league=club.league)
    send = opened(client, club.night, "move")
    assert_refused(send(season=factories.SeasonFactory().pk), "Select a valid choice.")
    move_night(club.night, club.night.date, other, **WHY)
    assert_refused(send(day="2026-03-01"), "This night changed meanwhile.")
    opened(client, club.night, "move")(day="2026-03-01")
    club.night.refresh_from_db()
    assert (str(club.night.date), club.night.season) == ("2026-03-01", other)


@pytest.mark.parametrize("where", ["season", "night"])
def test_an_adjustment_sent_twice_is_given_once_and_can_be_cancelled(client, club, where):
    send = opened(client, getattr(club, where), "adjust")
    for points in ["NaN", "1e99"]:
        assert "points" in send(player=club.ids[0], points=points).context["form"].errors
    client.get(send(player=club.ids[0], points="-2.5").url)
    assert_refused(send(player=club.ids[0], points="-2.5"), "Ann was given these points")
    given = club.season.adjustments.get()
    assert (scores(club.season)["Ann"], given.night is None) == (5.5, where == "season")
    opened(client, given, "cancel")()
    assert scores(club.season)["Ann"] == 8


@pytest.mark.parametrize("slug", ["rename", "merge", "anonymize"])
def test_a_players_form_says_what_somebody_else_saved_since(client, club, slug):
    eve = club.players[4]
    send = opened(client, eve, slug)
    rename_player(eve, "Evie", **WHY)
    warning = send(name="Eva", into=club.ids[0])
    assert_refused(warning, "Someone else changed this player")
    assert meanwhile(warning) == ["Eve is renamed Evie."]
    assert club.league.players.people().filter(name="Evie").exists()


def test_an_accounts_form_does_not_let_back_in_whom_somebody_else_shut_out(client, club):
    client.force_login(factories.UserFactory(is_superuser=True))
    url = admin_url(club.organizer)

    def filled(page):
        fields = page.context["adminform"].form
        return {field.name: field.value() for field in fields if field.value()}

    stale = filled(client.get(url)) | {"email": "new@example.org"}
    User.objects.filter(pk=club.organizer.pk).update(is_active=False)
    warning = client.post(url, stale)
    assert_refused(warning, "Active, from yes to no")
    assert 'name="values_seen"' in warning.text
    assert client.post(url, filled(warning)).status_code == 302
    club.organizer.refresh_from_db()
    assert (club.organizer.email, club.organizer.is_active) == ("new@example.org", False)


def test_a_void_deal_with_a_merged_record_is_restored_with_who_really_played(client, club):
    ann, bob, cy, di, eve = club.ids
    correct_deal(club.deal, [ann, eve, cy, di], **WHY)
    void_deal(club.deal, **WHY)
    merge_players(club.players[4], club.players[0], **WHY)
    assert "names one person twice" in client.get(admin_url(club.deal, "restore")).text
    opened(client, club.deal, "restore")(place_2=bob, place_3=cy, place_4=di)
    assert scores(club.season) == {"Ann": 8, "Bob": 6, "Cy": 2, "Di": 0}


def test_not_even_the_superuser_can_delete_or_save_a_result(client, club):
    client.force_login(factories.UserFactory(is_superuser=True))
    for address, data, status in [
        (f"{club.deal.pk}/delete/", {"post": "yes"}, 404),
        (f"{club.deal.pk}/change/", {"is_void": "on"}, 405),
        ("add/", {}, 404),
        ("", {"action": "delete_selected", "_selected_action": club.deal.pk, "post": "yes"}, 200),
    ]:
        assert client.post(f"/admin/league/deal/{address}", data).status_code == status
    assert Deal.objects.not_void().count() == 2


def test_only_accounts_have_the_stock_save(rf, db):
    request = rf.get("/")
    request.user = factories.UserFactory(is_superuser=True)
    pages = admin.site._registry
    assert [model for model in pages if pages[model].has_change_permission(request)] == [User]
    assert not any(page.has_delete_permission(request) for page in pages.values())
