"""What the table's script is told of moments and of passing in advance."""

import pytest

from games.views.context import table_context
from tests.games.playing import rigged_table

pytestmark = pytest.mark.django_db


def state_of(sitting, name):
    return table_context(sitting.page(name))["state"]


def moments(sitting, name):
    events = state_of(sitting, name)["events"]
    return [(event["chair"], event["moment"]["words"]) for event in events if event["moment"]]


def test_a_revolution_and_only_the_first_to_go_out_get_a_moment():
    sitting = rigged_table("daifugo", "3D 3C 3H 3S", "5C", "6C 7C", "9C 9D")
    sitting.moves("A play 3C 3D 3H 3S, B pass, C pass, D pass, B play 5C")
    assert moments(sitting, "A") == [(0, "You are President!"), (0, "Revolution!")]
    assert moments(sitting, "B") == [(3, "A is President!"), (3, "Revolution!")]


@pytest.mark.parametrize(("must_play", "offered"), [(False, ["C"]), (True, [])])
def test_a_pass_in_advance_is_for_those_still_to_answer_who_may_pass(must_play, offered):
    sitting = rigged_table("classic", "3C 4C", "5C 6C", "7C 8C", must_play=must_play)
    assert not any(state_of(sitting, name)["mayPassAhead"] for name in "ABC")
    sitting.move("A", "play 3C")
    assert [name for name in "ABC" if state_of(sitting, name)["mayPassAhead"]] == offered
