"""Whatever stands in a table's cells, it is read or refused, and never half of each."""

import os
from contextlib import suppress
from random import Random

from league.core.refusals import Refusal
from league.spreadsheets.importing.as_read import as_read
from league.spreadsheets.reading.choices import Choices, Numbers
from league.spreadsheets.reading.reader import Reader
from tests.league.spreadsheets.sheets import SAMPLES
from tests.league.spreadsheets.test_meanings import SETTLED
from tests.league.spreadsheets.test_reading import TITLES

WORDS = "date,player,place,score,total,winner,loser,deal,table,Game 1,Week 2,1st,last,P,x,-,,,Ann"
WORDS += ",1,2,0,-4,1.5,99999999999,2026-01-15,9 Jan,1/2,Total,Average,#REF!,President,bot,Group"
MEANINGS = ["date", "deal", "player", "place", "score", "winner", "ignore", "one_player", "2"]


def test_a_sheet_with_slips_gives_whole_deals_or_a_refusal():
    sheets = [lines.replace(" / ", "\n").replace(";", ",") for lines in SETTLED.values()]
    sheets += [path.read_text("utf-8") for path in sorted(SAMPLES.glob("kinds/*.csv"))]
    deals = 0
    for seed in range(int(os.environ.get("SHEET_SEEDS", 600))):
        rng = Random(seed)
        rows = [line.split(",") for line in rng.choice(sheets).splitlines()]
        for _slip in range(rng.randrange(5)):
            row = rng.choice(rows)
            at = rng.randrange(len(row) + 1)
            row[at : at + rng.randrange(2)] = rng.sample(WORDS.split(","), rng.randrange(3))
        if rng.random() < 0.2:
            rows = [*zip(*rows, strict=False)] or rows
        told = {rng.choice([*rows[0], "B"]): rng.choice(MEANINGS)} if rng.random() < 0.3 else {}
        numbers, dates = rng.choice(["", *Numbers]), rng.choice([{}, {"": "2026-01-15"}])
        choices = Choices(columns=told, numbers=numbers, dates=dates, year=2026)
        reader = Reader(TITLES, choices, is_unattended=rng.random() < 0.5)
        with suppress(Refusal):
            results = reader.read("\n".join(map(",".join, rows)).encode())
            for key, table in results.tables.items():
                assert key.date.year > 1900, rows
                for deal in table.values():
                    assert (
                        len({*deal.order} & results.names["player"].keys()) == len(deal.order) > 2
                    )
                    deals += 1
        as_read(reader)
    assert deals > 100
