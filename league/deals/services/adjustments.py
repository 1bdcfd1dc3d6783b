"""Giving and cancelling points outside the deals."""

from decimal import Decimal
from fractions import Fraction

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_players
from league.core.locks import lock_season
from league.core.refusals import Refusal
from league.live.changes import night_changed, results_changed, sparing_other_deals
from league.models import Adjustment, Night, Player, Round, Season, User


@transaction.atomic
def give_adjustment(
    season: Season,
    player: Player,
    points: Fraction | Decimal | int,
    *,
    actor: User | None,
    reason: str,
    night: Night | None = None,
    round_: Round | None = None,
    kind: str = Adjustment.Kind.MANUAL,
    latest_seen: int | None = None,
) -> Adjustment:
    """`latest_seen` is the id of the newest adjustment the giver knew of, against double taps."""
    reason = audit.require_reason(reason)
    season = lock_season(season.pk)
    require_players(season.league_id, [player.pk])
    if not points:
        raise Refusal("no_points", _("An adjustment of 0 points changes nothing."))
    night = night or (round_.night if round_ else None)
    if night and not season.nights.filter(pk=night.pk).exists():
        raise Refusal("other_season", _("That night is not in this season."))
    if round_ and round_.night != night:
        raise Refusal("other_night", _("That round is not in this night."))
    same = season.adjustments.filter(player=player, points=Fraction(points), is_cancelled=False)
    if latest_seen is not None and same.filter(pk__gt=latest_seen).exists():
        message = _("%(name)s was given these points a moment ago. Send again to give them twice.")
        raise Refusal("given_already", message % {"name": player})
    adjustment = season.adjustments.create(
        player=player,
        points=Fraction(points),
        night=night,
        round=round_,
        kind=kind,
        reason=reason,
        author=actor,
    )
    after = {"player": player.pk, "points": str(adjustment.points)}
    audit.log(
        "adjustment.give", season.league_id, [adjustment], actor=actor, after=after, reason=reason
    )
    _changed(season, adjustment)
    return adjustment


@transaction.atomic
def cancel_adjustment(adjustment: Adjustment, *, actor: User | None, reason: str) -> Adjustment:
    return _set_cancelled(adjustment, True, actor, reason)


@transaction.atomic
def restore_adjustment(adjustment: Adjustment, *, actor: User | None, reason: str) -> Adjustment:
    return _set_cancelled(adjustment, False, actor, reason)


def _set_cancelled(
    adjustment: Adjustment, cancelled: bool, actor: User | None, reason: str
) -> Adjustment:
    reason = audit.require_reason(reason)
    season = lock_season(adjustment.season_id)
    adjustment.refresh_from_db()
    if adjustment.season_id != season.pk:
        # Its night moved to another season meanwhile.
        season = lock_season(adjustment.season_id)
    if not (cancelled or adjustment.is_cancelled):
        raise Refusal("not_cancelled", _("This adjustment is not cancelled."))
    if cancelled and adjustment.is_cancelled:
        raise Refusal("already_cancelled", _("This adjustment is already cancelled."))
    changes = audit.change(adjustment, {"is_cancelled": cancelled})
    action = "adjustment.cancel" if cancelled else "adjustment.restore"
    audit.log(action, season.league_id, [adjustment], actor=actor, reason=reason, **changes)
    _changed(season, adjustment)
    return adjustment


def _changed(season: Season, adjustment: Adjustment) -> None:
    with sparing_other_deals(season):
        results_changed(season)
    if adjustment.night_id:
        night_changed(Night.objects.get(pk=adjustment.night_id))
