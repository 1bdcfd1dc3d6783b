"""Wherever a name is typed, a clash asks whether it is the same person."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from league.models import Night, Player
from league.players.forms import split_names
from league.seating.selectors.tables import present_players
from league.seating.services import attendance
from tests import factories

KEEP_SCORE = reverse("keep-score")


@pytest.fixture
def control(control):
    """The night is today's, so that Keep score now need not ask which season is meant."""
    Night.objects.update(date=control.league.today())
    control.night.refresh_from_db()
    return control


@pytest.fixture
def ben(control):
    (ben,) = control.players(["Ben"])
    attendance.check_in(control.night, [ben], actor=None)
    return ben


def here(control):
    return [player.name for player in present_players(control.night)]


def names():
    return list(Player.objects.values_list("name", flat=True))


def test_a_second_ben_at_the_door_is_asked_and_adds_an_initial(control, ben):
    phone, door = Client(), reverse("night-door", args=[control.night.token])
    page = phone.post(door, {"name": "ben"})
    assert "Ben is already here: is that you, or add an initial?" in page.text
    phone.post(door, {"name": "Ben K"})
    assert here(control) == ["Ben", "Ben K"]
    phone.post(door, {"undo": ""})
    assert here(control) == ["Ben"]


@pytest.mark.parametrize(
    "sent", [lambda pk: {"name": "ben", "same": pk}, lambda pk: {"player": pk}]
)
def test_a_phone_undoes_no_check_in_but_its_own(control, ben, sent):
    phone, door = Client(), reverse("night-door", args=[control.night.token])
    assert "That is not me" in phone.post(door, sent(ben.pk), follow=True).text
    phone.post(door, {"undo": ""})
    assert here(control) == ["Ben"]


def test_a_walk_in_is_asked_about_and_nobody_is_added_meanwhile(control, ben):
    page = control.press("walk-in", names="Cy, ben")
    assert "Ben is already here: is it the same person?" in page.text
    assert names() == ["Ben"]
    control.press("walk-in", names="Cy, ben", same=ben.pk)
    assert here(control) == ["Ben", "Cy"]


def test_keep_score_now_asks_about_a_known_name_but_not_about_the_regulars(control, ben):
    post = control.client.post
    assert "is it the same person?" in post(KEEP_SCORE, {"names": "ben, Cy, Di"}).text
    assert "cy is there twice" in post(KEEP_SCORE, {"names": "Al, Cy, cy, Di"}).text
    assert names() == ["Ben"]
    assert post(KEEP_SCORE, {"names": "ben, Cy, Di", "same": ben.pk}).status_code == 302
    assert post(KEEP_SCORE, {"names": "Ben, Cy, Di, Eve"}).status_code == 302
    assert Night.objects.filter(status="open").count() == 1


def answers(page):
    return re.findall(r'<button name="same" value="([^"]+)"', page.text)


def way_in(control, way):
    """Where Oisin is typed, and the form's values."""
    if way == "table":
        (table,) = factories.start_tables(control.night, control.players(["A", "B", "C"]))
        return reverse("table-join", args=[control.league.slug, table.pk]), {"name": "Oisin"}
    control.players(["A", "B"])
    attendance.check_in(control.night, [Player.objects.get(name="A")], actor=None)
    three = {"names": "Oisin, A, B"}
    sheet = {"round": 1, "table": 1, "deals": "123", "add_players": "on"}
    return {
        "keep score": (KEEP_SCORE, three),
        "roster": (reverse("league-players", args=[control.league.slug]), three),
        "paper": (control.url("paper"), three | sheet),
        "walk-in": (control.url("walk-in"), {"names": "Oisin"}),
        "door": (reverse("night-door", args=[control.night.token]), {"name": "Oisin"}),
    }[way]


@pytest.mark.parametrize("way", ["keep score", "roster", "paper", "walk-in", "door", "table"])
@pytest.mark.parametrize("is_same", [True, False])
def test_a_name_that_differs_only_by_accents_is_asked_about(control, way, is_same):
    (oisin,) = control.players(["Oisín"])
    url, typed = way_in(control, way)
    yes, no = answers(control.client.post(url, typed))
    assert "Oisin" not in names()
    assert not answers(control.client.post(url, typed | {"same": yes if is_same else no}))
    assert ("Oisin" in names()) != is_same
    assert (oisin.attendances.exists() or oisin.seats.exists()) == (is_same and way != "roster")


def test_each_such_name_has_its_own_answer(control):
    control.players(["Oisín", "Zoe"])
    typed = {"names": "Oisin, Zoë"}
    yes, _no = answers(control.press("walk-in", **typed))
    _yes, no = answers(control.press("walk-in", **typed, same=yes))
    control.press("walk-in", **typed, same=no)
    assert here(control) == ["Oisín", "Zoë"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Sam, Tom, Uma\nVic\r\n\nWes", ["Sam", "Tom", "Uma", "Vic", "Wes"]),
        ("Sam; Tom\tUma,", ["Sam", "Tom", "Uma"]),
        ("okafor, ada\nSam, Tom", ["okafor, ada", "Sam", "Tom"]),
    ],
)
def test_commas_part_names_on_every_line_but_in_a_known_name(typed, expected):
    assert split_names(typed, whole=["Okafor, Ada"]) == expected


@pytest.mark.parametrize(("answer", "players"), [("one", 3), ("two", 4)])
def test_a_line_with_one_comma_is_asked_about(control, answer, players):
    typed = {"names": "Sam, Tom\nUma\nVic"}
    assert "Is “Sam, Tom” one player, or two?" in control.client.post(KEEP_SCORE, typed).text
    control.client.post(KEEP_SCORE, typed | {"pairs": answer})
    assert len(names()) == players
