import pytest
from django.urls import reverse

from league.schedule.services import nights
from league.seating.services import rounds, seats
from tests import factories


def state(client, link):
    return client.get(link).context["state"]


def test_a_link_waits_for_the_round_follows_its_table_and_ends_with_the_night(
    client, night, players
):
    rounds.seat_round(night, actor=None, tables=[[player.pk for player in players]])
    link = reverse("table-link", args=[night.table_links.get().token])
    assert "has not started yet" in client.get(link).text
    assert state(client, link) == {}

    first = rounds.start_round(night, actor=None).tables.get()
    rounds.seat_round(night, actor=None, tables=[[player.pk for player in players[:3]]])
    assert state(client, link)["table"] == first.pk
    assert state(client, link)["takesDeals"]

    second = rounds.start_round(night, actor=None).tables.get()
    assert state(client, link)["table"] == second.pk
    old_page = client.get(reverse("table", args=[night.season.league.slug, first.pk]))
    assert f'href="{link}"' in old_page.text

    nights.close_night(night, actor=None)
    assert "This night is closed" in client.get(link).text
    assert not state(client, link)["takesDeals"]


def test_a_link_whose_table_the_next_round_does_not_use(client, night, table, players):
    factories.start_tables(night, players)
    page = client.get(reverse("table-link", args=[night.table_links.get(number=2).token]))
    assert "Nobody is seated at this table now" in page.text


def test_a_link_whose_table_was_drawn_away(client, night, players):
    ids = [player.pk for player in players]
    rounds.seat_round(night, actor=None, tables=[ids[:4], ids[4:]])
    rounds.seat_round(night, actor=None, tables=[ids])
    page = client.get(reverse("table-link", args=[night.table_links.get(number=2).token]))
    assert "has not started yet" in page.text


def test_a_link_opens_no_other_table(client, night, link):
    client.get(link)
    other = night.rounds.get().tables.get(number=2)
    slug = night.season.league.slug
    assert client.get(reverse("table", args=[slug, other.pk])).url.startswith(reverse("sign-in"))
    assert client.post(reverse("table-entry", args=[slug, other.pk])).status_code == 404


@pytest.mark.parametrize(("size", "exchanges"), [(3, [(-1, 0, 2)]), (18, [(-1, 0, 2), (-2, 1, 1)])])
def test_the_exchanges_at_the_smallest_and_largest_table(client, night, size, exchanges):
    seated = factories.PlayerFactory.create_batch(size, league=night.season.league)
    (table,) = factories.start_tables(night, seated)
    factories.record(table, seated[::-1])
    page = client.get(reverse("table-link", args=[night.table_links.get().token]))
    (tributes,) = (owed for owed, sizes in page.context["briefing"]["exchanges"] if size in sizes)
    assert list(tributes) == exchanges
    assert page.context["state"]["lastOrder"] == [player.pk for player in seated[::-1]]


def test_the_president_leads_where_the_house_says_so(client, night, link):
    assert "deals and leads" in client.get(link).text
    night.season.switches["president_leads"] = True
    night.season.save()
    assert 'deals, <b data-place="0"></b> leads' in client.get(link).text


def test_points_run_through_the_night_and_a_leaver_keeps_them(client, night, table, link, players):
    a, b, c, d, e, *_ = players
    factories.record(table, [a, b, c, d])
    (table,) = factories.start_tables(night, [a, b, c, e])
    factories.record(table, [b, e, a, c])
    seats.leave_table(table, e, actor=None)
    rows = client.get(link).context["points"]
    scores = [(row["player"].name, row["line"].score) for row in rows]
    assert scores == [("B", 7), ("A", 5), ("E", 3), ("C", 1)]


def test_a_table_that_has_shrunk_takes_no_deal(client, table, link, players):
    for player in players[:2]:
        seats.leave_table(table, player, actor=None)
    factories.record(table, players[:4])
    assert "A deal needs 3 players" in client.get(link).text
    assert not state(client, link)["takesDeals"]


def test_the_organizer_allows_one_more_deal(client, night, table, link, players):
    night.rounds.update(deal_limit=1)
    factories.record(table, players[:4])
    assert state(client, link)["dealsLeft"] == 0
    client.force_login(factories.organizer_of(night.season.league))
    client.post(reverse("table-extend", args=[night.season.league.slug, table.pk]))
    assert state(client, link)["dealsLeft"] == 1


def test_a_draft_shows_its_players_to_organizers_alone(client, night, players):
    players[0].name = "Zebedee"
    players[0].save()
    table = rounds.seat_round(night, actor=None, tables=[[p.pk for p in players]]).tables.get()
    link = reverse("table-link", args=[night.table_links.get().token])
    client.get(reverse("player-link", args=[players[1].token]))
    assert "Zebedee" not in client.get(link).text
    address = [night.season.league.slug, table.pk]
    assert client.get(reverse("table", args=address)).status_code == 302
    leaving = client.post(reverse("table-leave", args=address), {"player": players[0].pk})
    assert leaving.status_code == 403
    client.force_login(factories.organizer_of(night.season.league))
    assert "Zebedee" in client.get(link).text
