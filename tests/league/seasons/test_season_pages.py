import pytest
from django.urls import reverse

from engine import Rules
from engine.roles import Role
from league.models import AuditEntry, Season
from league.seasons.forms.seasons import POINT_FIELDS, TITLE_FIELDS
from league.seasons.rulebook.switches import SWITCHES
from league.seasons.services.seasons import close_season, update_season
from tests.factories import SeasonFactory, organizer_of

TOP_HEAVY = dict(zip(POINT_FIELDS, [2, 1, 0, 0, 0], strict=True))
OWN_TITLES = {"title_set": "own", **dict(zip(TITLE_FIELDS, "ABCDE", strict=True))}


@pytest.fixture
def season(db, client):
    season = SeasonFactory(name="Winter")
    client.force_login(organizer_of(season.league))
    return season


def url(season, action="settings"):
    return reverse(f"season-{action}", args=[season.league.slug, season.slug])


def filled_in(page, **changes):
    """What a browser without JavaScript would send from this page."""
    values = {field.name: field.value() for field in page.context["form"]} | changes
    return {k: v for k, v in values.items() if v is not None and str(v) != "False"}


def save(client, season, **changes):
    response = client.post(url(season), filled_in(client.get(url(season)), **changes))
    season.refresh_from_db()
    return response


def test_every_switch_is_on_the_page(client, season):
    page = client.get(url(season)).text
    assert [name for name in SWITCHES if f'name="{name}"' not in page] == []


def test_saving_an_untouched_form_changes_nothing(client, season):
    update_season(season, actor=None, switches={"social": False}, min_deals=9, max_tables=2)
    before = Season.objects.get().settings()
    assert save(client, season).url == season.get_absolute_url()
    assert season.settings() == before


def test_titles_points_format_and_switches_are_saved(client, season):
    save(client, season, **OWN_TITLES, points_president="4.25", deals_per_round=6, social=False)
    assert [season.title_for(role) for role in Role] == list("ABCDE")
    assert season.role_points["president"] == "17/4"
    assert (season.deals_per_round, season.rules) == (6, Rules(social=False))


def test_text_and_hints_are_switched_off_and_on_again(client, season):
    save(client, season, text_off=True, hints_off=True)
    assert (season.text_off, season.hints_off) == (True, True)
    save(client, season, hints_off=False)
    assert (season.text_off, season.hints_off) == (True, False)


def test_without_a_script_an_edition_still_gives_its_switches(client, season):
    save(client, season, jokers=1, suits_rank=True)
    save(client, season, edition="poker")
    assert (season.rules, season.table_size) == (Rules.preset("poker"), 4)
    save(client, season, edition="classic", must_play=True)
    assert season.rules == Rules.preset("classic", must_play=True)


def test_after_an_error_the_form_shows_the_chosen_editions_switches(client, season):
    page = save(client, season, edition="poker", name="")
    assert page.context["form"]["trick"].value() == "pass_binds"
    client.post(url(season), filled_in(page, name="Winter", power_twos=True))
    assert Season.objects.get().rules == Rules.preset("poker", power_twos=True)


@pytest.mark.parametrize(
    ("changes", "marked"),
    [
        ({"five_card_hands": True}, {"max_players", "jokers"}),
        ({"min_players": 6, "max_players": 5}, {"min_players"}),
        ({"edition": "poker", "table_size": 6}, {"table_size"}),
        ({"edition": "tarot"}, {"edition"}),
        ({"jokers": "9" * 5000, "planned_rounds": 0}, {"jokers", "planned_rounds"}),
        ({"points_neutral": "", "points_asshole": "1e999"}, {"points_neutral", "points_asshole"}),
        ({"points_neutral": "NaN"}, {"points_neutral"}),
        (OWN_TITLES | {"title_neutral": " "}, {"title_neutral"}),
        (OWN_TITLES | {"title_neutral": "a"}, {"title_set"}),
        ({"name": "spring"}, {"name"}),
    ],
)
def test_a_bad_form_marks_its_fields_and_saves_nothing(client, season, changes, marked):
    SeasonFactory(league=season.league, name="Spring")
    assert set(save(client, season, **changes).context["form"].errors) == marked
    assert not AuditEntry.objects.exists()


def test_more_opens_on_an_error_inside_it(client, season):
    assert " open>" not in save(client, season, name="").text
    page = save(client, season, jump_in=True).text
    assert page.count('switches" open>') == page.count('"switch-group" open>') == 1
    assert "“Jumping in” needs “Four of a rank clear the pile”." in page


def test_points_that_favour_a_table_size_are_saved_with_a_warning(client, season):
    warning = "pays 75% more, on average, at a table of 4 than at a table of 7"
    assert "favour" not in client.get(url(season)).text
    assert warning in client.get(save(client, season, **TOP_HEAVY).url).text
    assert season.role_points["president"] == "2"
    assert warning in client.get(url(season)).text


def test_the_warning_comes_before_saving_whatever_else_is_unfinished(client, season):
    page = client.get(url(season))
    advice = reverse("season-points-advice", args=[season.league.slug])
    assert "75%" in client.get(advice, filled_in(page, **TOP_HEAVY, name="")).text
    assert "-0.33 at a table of 3" in client.get(advice, filled_in(page, points_asshole=-7)).text
    for changes in {"point_scheme": "places"}, {"points_neutral": ""}, {"edition": "poker"}:
        assert client.get(advice, filled_in(page, **TOP_HEAVY | changes)).text.strip() == ""


def test_a_new_season_starts_from_the_last_one(client, season):
    save(client, season, edition="poker", must_play=True, **OWN_TITLES, **TOP_HEAVY)
    new = reverse("season-new", args=[season.league.slug])
    data = filled_in(client.get(new))
    client.post(new, data)
    assert Season.objects.get(name="Season 2").settings() == season.settings()
    assert "already a season" in client.post(new, data).text


def test_a_season_closes_and_reopens_with_a_reason(client, season):
    assert client.post(url(season, "close")).url == season.get_absolute_url()
    assert "Reopen the season" in client.get(url(season)).text
    assert client.post(url(season, "reopen"), {"reason": " "}).context["reopen_form"].errors
    assert Season.objects.get().is_closed
    page = client.post(url(season, "reopen"), {"reason": "A late result"}, follow=True)
    assert "Close the season" in page.text
    assert AuditEntry.objects.get(action="season.reopen").reason == "A late result"


def test_a_form_sent_after_the_season_closed_is_refused(client, season):
    data = filled_in(client.get(url(season)), point_scheme="places")
    close_season(season, actor=None)
    assert "Reopen it first" in client.post(url(season), data).text
    assert Season.objects.get().point_scheme == "roles"
