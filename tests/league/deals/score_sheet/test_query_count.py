"""An ordinary deal holds its season's lock for few queries."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.deals.services.recording import record_deal
from tests import factories

TRANSACTION_CONTROL = r"BEGIN|COMMIT|(RELEASE )?SAVEPOINT"


def statements(action):
    """All that it sends to the database, but for what begins and ends a transaction."""
    with CaptureQueriesContext(connection) as queries:
        action()
    return [one["sql"] for one in queries if not re.match(TRANSACTION_CONTROL, one["sql"])]


@pytest.mark.parametrize(("is_signed_in", "count"), [(False, 14), (True, 15)])
def test_the_pads_whole_request(post, client, table, players, is_signed_in, count):
    organizer = factories.organizer_of(table.night.season.league)
    if is_signed_in:
        client.force_login(organizer)
    last_deal = ""
    for number in (1, 2, 3):
        entry = {
            "key": f"key-{number}",
            "number": number,
            "order": ",".join(str(player.pk) for player in players[:4]),
            "link": table.night.table_links.get(number=1).token,
            "next_number": number,
            "last_deal": last_deal,
            "age": 0.2,
        }
        sent = statements(lambda entry=entry: post("table-entry", **entry))
        assert len(sent) == count, "\n".join(sent)
        last_deal = table.deals.get(number=number).pk


def test_a_deal_that_a_game_hands_over(table, players):
    order = [player.pk for player in players[:4]]
    sent = statements(lambda: record_deal(table, order, None, actor=None, source="online"))
    assert len(sent) == 10, "\n".join(sent)
