"""What a season stores besides its deals, as rows of the sheets in `reading/whole_season.py`.

Here a player or a night is its id, and a night needs no date beside it.
"""

from typing import Any, NamedTuple

from django.db.models import Model

from league.models import (
    Adjustment,
    Entrant,
    NamedChampion,
    Night,
    Round,
    Season,
    Seat,
    Stage,
    Table,
    TieRuling,
    Withdrawal,
)
from league.tournaments.selectors.final import final_round, is_played_out
from league.tournaments.selectors.stage_results import adjustments_by_stage
from league.tournaments.selectors.stages import begun_rounds

Values = dict[str, Any]
BEGUN = (Round.Status.PLAYING, Round.Status.CLOSED)


class Source(NamedTuple):
    model: type[Model]
    # These two are lookups: of the season, and of each column.
    season: str
    columns: dict[str, str]
    only: dict[str, Any] | None = None


SOURCES = {
    "Unranked": Source(Season.unranked.through, "season", {"player": "player"}),
    "Stages": Source(
        Stage,
        "season",
        {"stage": "number", "type": "kind", "rounds": "planned_rounds", "swiss": "is_swiss"}
        | {"places": "places", "tables": "tables", "deals": "deals"}
        | {"carries points": "carries_points"},
    ),
    "Nights": Source(Night, "season", {"night": "pk", "name": "name", "counts": "counts"}),
    "Rounds": Source(
        Round,
        "night__season",
        {"night": "night", "round": "number", "stage": "stage__number", "deals": "deal_limit"},
        {"status__in": BEGUN},
    ),
    "Adjustments": Source(
        Adjustment,
        "season",
        {"player": "player", "kind": "kind", "reason": "reason", "points": "points"}
        | {"night": "night", "round": "round__number"},
        {"player__bot_level": ""},
    ),
    "Tables": Source(
        Table,
        "round__stage__season",
        {"night": "round__night", "round": "round__number", "table": "number"}
        | {"extra deals": "extra_deals"},
        {"round__status__in": BEGUN},
    ),
    "Seats": Source(
        Seat,
        "table__round__stage__season",
        {"night": "table__round__night", "round": "table__round__number", "table": "table__number"}
        | {"player": "player", "first deal": "first_deal", "last deal": "last_deal"},
        {"table__round__status__in": BEGUN, "player__bot_level": ""},
    ),
    "Entrants": Source(
        Entrant,
        "stage__season",
        {"stage": "stage__number", "player": "player", "seed": "seed", "head start": "head_start"},
    ),
    "Rulings": Source(
        TieRuling, "season", {"stage": "stage__number", "ahead": "ahead", "behind": "behind"}
    ),
    "Withdrawals": Source(Withdrawal, "season", {"player": "player"}),
    "Champion": Source(NamedChampion, "season", {"player": "player"}),
}


def stored_rows(season: Season) -> dict[str, dict[int, Values]]:
    """Each sheet's rows by id, even those that no workbook lists, such as cancelled adjustments."""
    found = {}
    for title, (model, of_season, columns, only) in SOURCES.items():
        rows = model._base_manager.filter(**{of_season: season}, **only or {}).order_by("pk")
        found[title] = {
            pk: dict(zip(columns, values, strict=True))
            for pk, *values in rows.values_list("pk", *columns.values())
        }
    if (final := final_round(season)) and final.deal_limit and is_played_out(season):
        # Timers do not travel. A final that ran out of time has had all the deals it was to have.
        for table in final.tables.with_deals_played().filter(pk__in=found["Tables"]):
            if 0 < table.played < final.deal_limit:
                found["Tables"][table.pk]["extra deals"] = table.played - final.deal_limit
    return found


def stages_of_adjustments(season: Season) -> dict[int, int]:
    """The number of the stage that each counts in."""
    numbers: dict[int | None, int] = dict(season.stages.values_list("pk", "number"))
    by_stage = adjustments_by_stage(season, list(begun_rounds(season)))
    return {pk: numbers[stage] for stage, ids in by_stage.items() for pk in ids}
