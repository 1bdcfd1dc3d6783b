import pytest

from league.deals.services import recording
from league.models import Submission
from league.schedule.services import nights
from tests import factories


def ids(players):
    return ",".join(str(player.pk) for player in players)


@pytest.fixture
def send(post, players):
    def send_entry(**changes):
        return post("table-entry", **{"key": "k", "number": 1, "order": ids(players[:4])} | changes)

    return send_entry


def test_a_retry_after_an_undo_says_so_and_revives_nothing(send, table):
    assert send().json()["message"] == "Deal 1 saved."
    recording.undo_deal(table.deals.get(), actor=None)
    assert send().json()["message"] == "Deal 1 was saved, and has since been undone."
    assert not table.deals.not_void().exists()


def test_the_answer_names_the_first_version_of_the_page_that_shows_the_deal(send, client, link):
    before = client.get(link).context["state"]["version"]
    assert before < send().json()["version"] == client.get(link).context["state"]["version"]


@pytest.mark.parametrize(
    ("meanwhile", "cause"),
    [
        (lambda table, four: factories.record(table, four[::-1]), "with another order"),
        (
            lambda table, four: recording.undo_deal(factories.record(table, four), actor=None),
            "void",
        ),
        (lambda table, four: nights.close_night(table.night, actor=None), "had finished"),
    ],
)
def test_an_entry_that_cannot_count_is_kept_and_says_why(send, table, players, meanwhile, cause):
    meanwhile(table, players[:4])
    answer = send().json()
    assert not answer["settled"]
    assert cause in answer["message"]
    assert "kept for the organizer" in answer["message"]
    assert table.submissions.waiting().count() == 1


def test_an_entry_carries_its_link_past_the_end_of_the_session(send, client, table):
    client.logout()
    assert send(link="wrong\0").status_code == 404
    assert send(link=table.night.table_links.get(number=1).token).json()["settled"]


def test_taking_back_an_entry_never_undoes_another_phones_deal(send, table, players):
    factories.record(table, players[:4])
    assert send(undone="true").json()["settled"]
    send()
    send(undone="true")
    assert table.deals.not_void().count() == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"key": "a\0"}, "Key"),
        ({"key": "k" * 65}, "Key"),
        ({"number": "9" * 30}, "Deal number"),
        ({"number": 2_000_000}, "not a deal's number"),
        ({"order": ""}, "Finishing order"),
        ({"order": "1,2," + "9" * 30}, "Finishing order"),
        ({"order": ",".join(["1"] * 19)}, "Finishing order"),
        ({"order": "999999,999998,999997"}, "not in this league"),
    ],
)
def test_what_is_no_entry_is_refused_with_its_cause(send, changes, cause):
    response = send(**changes)
    assert response.status_code == 422
    assert cause in response.json()["message"]
    assert not Submission.objects.exists()


def test_a_double_tap_undoes_one_deal(post, table, players):
    first, second = (factories.record(table, players[:4]) for _ in range(2))
    for _ in range(2):
        assert "Deal 2 undone. It was: A, B, C, D." in post("table-undo", second.pk).text
    assert list(table.deals.not_void()) == [first]


def test_the_second_of_two_fixes_is_refused(post, table, players):
    a, b, c, d, *_ = players
    deal = factories.record(table, [a, b, c, d])
    assert "fixed" in post("table-fix", deal.pk, order=ids([b, a, c, d]), revision=0).text
    assert "notice error" in post("table-fix", deal.pk, order=ids([d, c, b, a]), revision=0).text
    assert deal.order() == [b.pk, a.pk, c.pk, d.pk]


def test_another_tables_deal_is_out_of_reach(post, table, players):
    deal = factories.record(table.round.tables.get(number=2), players[4:])
    assert post("table-undo", deal.pk).status_code == 404
    assert post("table-fix", deal.pk, order=ids(players[4:]), revision=0).status_code == 404
