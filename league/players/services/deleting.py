"""Deleting a player who has no results."""

from django.db import transaction
from django.db.models import PROTECT, F, ManyToOneRel, Q, QuerySet
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_people
from league.core.locks import lock_whole_league
from league.core.refusals import Refusal
from league.live.changes import whole_night_changed
from league.models import (
    Adjustment,
    Answer,
    Attendance,
    Deal,
    Dispute,
    Night,
    PastTable,
    Player,
    Round,
    Seat,
    SitOut,
    Submission,
    User,
    Withdrawal,
)
from league.players.services.renaming import players_changed

# What protects a player and yet is no result, once `what_keeps` has found nothing.
GOES_WITH_THEM = (Adjustment, Answer, Attendance, Dispute, Seat, SitOut, Withdrawal)


@transaction.atomic
def delete_player(player: Player, *, actor: User | None) -> None:
    """Their name is free again, and is kept nowhere: the audit log holds only their id."""
    lock_whole_league(player.league)
    (player,) = require_people(player.league_id, [player.pk])
    if obstacle := what_keeps(player):
        raise Refusal("has_results", obstacle)
    league = player.league
    audit.log("player.delete", league.pk, [league], actor=actor, before={"id": player.pk})
    players_changed([player])
    # Until the recompute these would name the player. A missing one is computed when asked for.
    behind = Q(season__standings_version__lt=F("season__results_version"))
    PastTable.objects.filter(behind, season__league=league).delete()
    listing = Q(pk__in=player.answers.values("night")) | Q(
        pk__in=player.attendances.values("night")
    )
    for night in Night.objects.filter(listing):
        whole_night_changed(night)
    Submission.objects.filter(deal__in=void_deals(player)).delete()
    void_deals(player).delete()
    for model in GOES_WITH_THEM:
        model._default_manager.filter(player=player).delete()
    player.delete()


def void_deals(player: Player) -> QuerySet[Deal]:
    """These go too, since without the player they could never be restored."""
    return Deal.objects.filter(is_void=True, pk__in=player.results.values("deal"))


def what_keeps(player: Player) -> str:
    """Why the player cannot be deleted, if they cannot."""
    if player.results.filter(deal__is_void=False).exists():
        cause = _("%s has played deals, on which other people’s points depend.")
    elif player.adjustments.filter(is_cancelled=False).exists():
        cause = _("%s has points from an adjustment. Cancel it first, if it is a mistake.")
    elif _is_seated(player):
        cause = _("%s has a seat in a round that has not finished. Check them out first.")
    elif _is_in_a_kept_entry(player):
        cause = _("%s is in an entry from a phone that waits for your decision. Decide that first.")
    elif Player.objects.filter(merged_into=player).exists():
        cause = _("Another record was merged into %s.")
    elif _has_other_history(player):
        cause = _("%s is part of the record of a tournament or an online table.")
    else:
        return ""
    return cause % player


def _is_seated(player: Player) -> bool:
    unfinished = player.seats.exclude(table__round__status=Round.Status.CLOSED)
    return unfinished.filter(last_deal=None).exists()


def _is_in_a_kept_entry(player: Player) -> bool:
    kept = Submission.objects.waiting().filter(table__round__night__season__league=player.league)
    return any(player.pk in order for order in kept.values_list("order", flat=True))


def _has_other_history(player: Player) -> bool:
    """A tournament places whoever had a seat. Anything else that protects a player counts too."""
    links = (
        link
        for link in Player._meta.get_fields(include_hidden=True)
        if isinstance(link, ManyToOneRel) and link.on_delete is PROTECT
    )
    return player.seats.exclude(table__round__stage=None).exists() or any(
        link.field.model._base_manager.filter(**{link.field.name: player}).exists()
        for link in links
        if link.field.model not in (*GOES_WITH_THEM, player.results.model)
    )
