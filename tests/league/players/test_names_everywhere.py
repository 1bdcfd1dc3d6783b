"""One treatment of names, at every way in."""

from datetime import date

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from league.accounts.services.tokens import create_token
from league.corrections.selectors.duplicates import likely_duplicates
from league.models import Deal, League, Night, Player, Season
from league.nights.selectors.check_in import check_in_list
from league.nights.services.walk_ins import check_in_by_name
from league.players.services.renaming import rename_player
from league.players.services.roster import add_players
from league.schedule.services.nights import schedule_night, update_night
from league.seasons.selectors.lookup import season_named
from league.seasons.services.leagues import create_league, update_league
from league.seasons.services.seasons import create_season, update_season
from league.seating.selectors.seat_finder import find_seats
from league.standings.selectors.lines import season_lines
from league.tournaments.services.set_up import create_tournament
from tests import factories
from tests.names import BAD_NAMES, CURLY, GRAVE, IN_ORDER, REAL_NAMES, STRAIGHT
from tests.refusals import refused

WHY = {"actor": None, "reason": "A slip"}


@pytest.fixture
def season(db):
    return factories.SeasonFactory()


@pytest.fixture
def league(season):
    return season.league


@pytest.fixture
def twins(league):
    """As an earlier version could store them."""
    return factories.players_named(league, [STRAIGHT, CURLY])


@pytest.fixture
def organizer(client, league):
    client.force_login(user := factories.organizer_of(league))
    return user


@pytest.fixture
def import_rows(season, tmp_path):
    def run(*rows, header="date,deal,1st,2nd,3rd,4th"):
        file = tmp_path / "results.csv"
        file.write_text("\n".join([header, *rows]), "utf-8")
        call_command("import_results", file, league=season.league.slug, season=season.slug)

    return run


def names(rows):
    return [row.name for row in rows]


def test_another_apostrophe_adds_nobody(league):
    added = add_players(league, [STRAIGHT, CURLY, "Zoë", "Zoe"], actor=None)
    assert names(added.new) == [STRAIGHT, "Zoë", "Zoe"]
    assert names(add_players(league, [GRAVE], actor=None).known) == [STRAIGHT]
    with refused("name_taken"):
        rename_player(added.new[1], CURLY, **WHY)
    assert rename_player(added.new[0], CURLY, **WHY).name == CURLY


def test_old_records_that_match_are_each_reached_by_their_spelling(season, league, twins):
    night = factories.NightFactory(season=season)
    with refused("namesake"):
        check_in_by_name(night, [CURLY], actor=None)
    same = [twin.pk for twin in twins]
    assert check_in_by_name(night, [STRAIGHT, CURLY], actor=None, confirmed=same) == twins
    with refused("ambiguous_name"):
        add_players(league, [GRAVE], actor=None)
    assert [[record.player for record in pair] for pair in likely_duplicates(league)] == [twins]


def test_old_records_that_match_can_be_renamed(twins):
    assert rename_player(twins[1], CURLY.upper(), **WHY).name == CURLY.upper()
    with refused("name_taken"):
        rename_player(twins[1], STRAIGHT, **WHY)
    assert rename_player(twins[0], "Pat " + STRAIGHT, **WHY).name == "Pat O'Neil"
    assert Player.objects.get(sort_key__startswith="pat") == twins[0]


def test_one_name_typed_two_ways_at_the_door_is_a_question(season):
    with refused("name_twice"):
        check_in_by_name(factories.NightFactory(season=season), [STRAIGHT, CURLY], actor=None)


def test_an_import_knows_a_name_in_any_spelling(league, import_rows, capsys):
    factories.PlayerFactory(league=league, name=CURLY)
    import_rows(f"2026-01-05,1,{STRAIGHT},Jo-Ann,C,D", f"2026-01-05,2,Jo\u2013Ann,{GRAVE},C,D")
    assert names(league.players.all()) == ["C", "D", "Jo-Ann", CURLY]
    assert [player.results.count() for player in league.players.all()] == [2] * 4
    assert not league.aliases.exists()
    assert "".join(capsys.readouterr()).count("are read as one player") == 1


def test_a_file_saved_again_with_other_apostrophes_adds_nothing(import_rows):
    header = "date,night,table,deal,1st,2nd,3rd,4th"
    for name in (CURLY, STRAIGHT):
        import_rows(f"2026-01-05,At {name},By {name},1,{name},B,C,D", header=header)
    assert (Night.objects.count(), Deal.objects.count(), Player.objects.count()) == (1, 1, 4)


def test_an_import_keeps_old_records_apart_and_does_not_guess(twins, import_rows):
    import_rows(f"2026-01-05,1,{CURLY},{STRAIGHT},C,D")
    assert [twin.results.get().place for twin in twins] == [2, 1]
    with pytest.raises(CommandError, match="could be"):
        import_rows(f"2026-01-06,1,{GRAVE},B,C,D")
    assert Deal.objects.count() == 1


def test_seasons_match_as_players_do(league):
    cup = create_season(league, f"{CURLY} Cup", actor=None)
    assert season_named(league, f"{STRAIGHT} cup") == cup
    with refused("season_name_taken"):
        create_season(league, f"{STRAIGHT} Cup", actor=None)
    old = factories.SeasonFactory(league=league, name=f"{STRAIGHT} Cup")
    assert update_season(old, actor=None, table_size=6).table_size == 6
    assert season_named(league, old.name) == old
    with refused("ambiguous_name"):
        season_named(league, f"{GRAVE} Cup")


def test_lists_have_one_order(client, season, league, organizer):
    players = factories.players_named(league, IN_ORDER[::-1])
    night = factories.NightFactory(season=season)
    roster = client.get(reverse("league-players", args=[league.slug]))
    admin = client.get(reverse("admin:league_player_changelist"))
    assert names(roster.context["playing"]) == names(admin.context["cl"].result_list) == IN_ORDER
    assert names(check_in_list(night)) == IN_ORDER
    assert names(seat.player for seat in find_seats(night, None, players)) == IN_ORDER


def test_leagues_have_that_order_too(client, db):
    for name in IN_ORDER[::-1]:
        factories.LeagueFactory(name=name)
    assert names(client.get("/").context["page"]) == IN_ORDER


def test_those_who_share_a_rank_have_that_order(season, import_rows):
    import_rows("2026-01-05,1,Zed,Émile,Łucja,Mo", "2026-01-05,2,Mo,Łucja,Émile,Zed")
    Season.objects.update(tie_breaks=[])
    lines = season_lines(Season.objects.get())
    named = [(line.rank, Player.objects.get(pk=line.player_id).name) for line in lines]
    assert named == [(1, "Émile"), (1, "Łucja"), (1, "Mo"), (1, "Zed")]


@pytest.mark.parametrize("typed", ["zoe", "MULLER ZOË", "oneil", STRAIGHT])
def test_the_admin_searches_without_accents_in_former_names_too(client, league, organizer, typed):
    zoe, _zed = factories.players_named(league, [CURLY, "Zed"])
    rename_player(zoe, "Zoë Müller", **WHY)
    page = client.get(reverse("admin:league_player_changelist"), {"q": typed})
    assert list(page.context["cl"].result_list) == [zoe]


def test_the_api_matches_names(client, league, organizer, twins):
    token = {"Authorization": f"Bearer {create_token(organizer, 'Bot', can_write=True)}"}
    path = f"/api/v1/leagues/{league.slug}/players/"

    def add(name):
        return client.post(path, {"name": name}, "application/json", headers=token)

    found = client.get(path, {"name": GRAVE}).json()["results"]
    assert [player["name"] for player in found] == [STRAIGHT, CURLY]
    assert add(CURLY).json()["id"] == twins[1].pk
    assert "ambiguous_name" in add(GRAVE).text
    assert "bad_name" in add("\u200b").text
    assert league.players.count() == 2


def ways_to_name(season, organizer):
    league, night = season.league, factories.NightFactory(season=season)
    player = factories.PlayerFactory(league=league)
    settings = {"actor": None, "is_public": True, "time_zone": "UTC"}
    return [
        lambda name: add_players(league, [name], actor=None),
        lambda name: rename_player(player, f"{name} {name}", **WHY),
        lambda name: create_league(name, actor=None),
        lambda name: update_league(league, name=name, **settings),
        lambda name: create_season(league, name, actor=None),
        lambda name: update_season(season, actor=None, title_set="own", own_titles=[name, *"BCDE"]),
        lambda name: schedule_night(season, date(2030, 1, 1), actor=None, name=name),
        lambda name: update_night(night, actor=None, place=name),
        lambda name: create_tournament(league, f"{name} {name}", date(2030, 1, 1), actor=None),
        lambda name: create_token(organizer, name, can_write=False),
    ]


@pytest.mark.parametrize("name", BAD_NAMES)
def test_no_name_may_be_invisible_or_hold_a_control_character(season, organizer, name):
    for number, give in enumerate(ways_to_name(season, organizer)):
        with refused("bad_name" if number < 2 else "invalid"):
            give(name)


@pytest.mark.parametrize("name", REAL_NAMES)
def test_real_names_are_stored_as_typed(season, organizer, name):
    for give in ways_to_name(season, organizer):
        give(name)
    for model in (Player, League, Season, Night):
        assert model.objects.filter(name=name).exists()


@pytest.mark.parametrize("row", ["A\uffff,T,A", "N,T\x1b1,A", "N,T,\u3164", "N,T,A\uffff"])
def test_an_import_holds_to_the_same_rule(import_rows, row):
    with pytest.raises(CommandError, match=r"A name (cannot hold|needs)"):
        import_rows(f"2026-01-05,1,{row},B,C,D", header="date,deal,night,table,1st,2nd,3rd,4th")
    assert not Deal.objects.exists()


def test_a_form_names_the_character(admin_client):
    page = admin_client.post(reverse("tokens"), {"name": "Bot\uffff"})
    assert "control character U+FFFF" in page.text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("\u200b", "A name needs a character that can be seen."),
        ("Al\x1b", "“Al”: A name cannot hold the control character U+001B. Type it again."),
    ],
)
def test_a_bad_name_is_told_without_escapes(client, league, organizer, name, cause):
    page = client.post(reverse("league-players", args=[league.slug]), {"names": name})
    assert page.context["form"].non_field_errors() == [cause]
