"""What new settings would do to a season's table."""

from dataclasses import dataclass
from hashlib import sha256

from django.db.models import Max

from league.calc.standings import rank_players
from league.calc.tally import NightResults, Results
from league.core.season_formats import format_of
from league.models import Night, Player, Season
from league.seating.selectors.sit_outs import earnings, with_sit_outs
from league.standings.selectors.results import (
    counted_adjustments,
    counted_rounds,
    load_results,
    season_results,
)
from league.standings.selectors.rows import Row, rows_of


@dataclass(frozen=True)
class Pair:
    """A side is None where none of the player's deals count."""

    player: Player
    old: Row | None
    new: Row | None

    @property
    def moves(self) -> bool:
        return (self.old and self.old.line.rank) != (self.new and self.new.line.rank)


@dataclass(frozen=True)
class Preview:
    # In the order of the new table.
    pairs: list[Pair]
    key: str

    @property
    def moved(self) -> int:
        return sum(pair.moves for pair in self.pairs)


def unseen_preview(season: Season, changed: Season, seen: str) -> Preview | None:
    """None if no table is at stake, or `seen` is the key for these very settings and results."""
    key = sha256(repr((season.results_version, changed.scoring)).encode()).hexdigest()
    if changed.scoring == season.scoring or key == seen:
        return None
    results = season_results(season)
    old, new = _rows(season, results), _rows(changed, _with_new_sit_outs(changed) or results)
    pairs = [Pair(player, old.get(player), new.get(player)) for player in new | old]
    return Preview(pairs, key) if pairs else None


def _rows(season: Season, results: Results) -> dict[Player, Row]:
    lines = format_of(season).in_order_of_placing(rank_players(results, season.scoring))
    return {row.player: row for row in rows_of(lines, season)}


def _with_new_sit_outs(changed: Season) -> Results | None:
    """The results once sit-outs earn by the new settings; None where nobody sat out."""
    rounds = counted_rounds(changed)
    earned = [one for r in with_sit_outs(rounds) for one in earnings(r, changed).items()]
    if not earned:
        return None
    paid = [sit_out.adjustment_id for sit_out, _points in earned if sit_out.adjustment_id]
    results = load_results(changed, rounds, counted_adjustments(changed).exclude(pk__in=paid))
    given = [(sit_out.player_id, points) for sit_out, points in earned if points]
    results.nights.append(NightResults(None, adjustments=given))
    return results


def proposed_min_deals(season: Season) -> int:
    """Half the scheduled deals, rounded up; where none are, half of the most anyone has played."""
    nights = season.nights.filter(counts=True).exclude(status=Night.Status.CANCELLED)
    formats = nights.values_list("planned_rounds", "deals_per_round")
    deals = sum(rounds * (limit or 0) for rounds, limit in formats)
    deals = deals or season.standings.aggregate(deals=Max("deals"))["deals"] or 0
    return int(deals + 1) // 2
