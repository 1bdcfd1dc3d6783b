"""Removing a person's name for good. Their results stay, so nobody's points move."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _

from league.calc.names import name_key
from league.calc.redaction import redactor
from league.core import audit
from league.corrections.services.free_text import FREE_TEXT
from league.models import Alias, League, Membership, Player, User
from league.models.fields import new_token
from league.players.selectors import players_by_name_key
from league.players.services.renaming import lock_person, players_changed

Redact = Callable[[str], str]
# The audit log copies changed fields under their own names.
TEXT_KEYS = {label.rpartition(".")[2] for label in FREE_TEXT} - {"before", "after"}


@transaction.atomic
def anonymize_player(
    player: Player,
    *,
    actor: User | None,
    reason: str,
    nicknames: Sequence[str] = (),
    revision: int | None = None,
) -> Player:
    """Works in closed seasons, and cannot be reverted. `nicknames` are taken out of texts too."""
    reason = audit.require_reason(reason)
    player = lock_person(player, revision)
    league, account = player.league, player.user
    records = [player, *Player.objects.filter(merged_into=player)]
    aliases = Alias.objects.filter(player__in=records)
    names = [*map(str, records), *map(str, aliases), *nicknames]
    aliases.delete()
    # A spreadsheet on its way in cannot be edited, and whoever sent it has the original.
    league.uploads.all().delete()
    for record in records:
        _forget(record)
    spared = league.players.values_list("name", flat=True)
    redact = redactor(names, player.name, spared)
    after: dict[str, Any] = {"texts": _redact_league(league, redact)}
    if account:
        after["account_closed" if _close(account, league) else "account_kept"] = True
    other_accounts = Q(content_type__model="user") & ~Q(object_id=str(account and account.pk))
    for field in ("object_repr", "change_message"):
        _redact_column(LogEntry.objects.exclude(other_accounts), field, redact)
    audit.log(
        "player.anonymize", league.pk, records, actor=actor, after=after, reason=redact(reason)
    )
    players_changed([player])
    return player


def _forget(player: Player) -> None:
    taken = players_by_name_key(player.league)
    names = (_("Former player %d") % number for number in count(1))
    player.name = next(name for name in names if name_key(name) not in taken)
    player.name_key, player.token, player.user = name_key(player.name), new_token(), None
    player.is_anonymized = player.is_retired = True
    player.save()


def _close(account: User, league: League) -> bool:
    """Closes an account that was only theirs to play in this league, and says whether it did."""
    other_roles = account.memberships.exclude(league=league, role=Membership.Role.MEMBER)
    if account.is_superuser or other_roles.exists() or account.players.exists():
        return False
    for sign_ins in (AccessAttempt, AccessFailureLog, AccessLog):
        sign_ins.objects.filter(username__iexact=account.match_key).delete()
    account.memberships.all().delete()
    account.api_tokens.all().delete()
    account.username = f"former-{new_token()}"
    account.first_name = account.last_name = account.email = ""
    account.is_active = False
    account.set_unusable_password()
    account.save()
    about = LogEntry.objects.filter(content_type__model="user", object_id=str(account.pk))
    about.update(object_repr=account.username)
    return True


def _redact_league(league: League, redact: Redact) -> int:
    """Returns how many texts changed."""
    changed = 0
    for label, league_path in FREE_TEXT.items():
        model, _dot, field = label.rpartition(".")
        rows = apps.get_model(model)._base_manager.all()
        own = rows.filter(**{league_path: league.pk}) if league_path else rows
        changed += _redact_column(own, field, redact)
    return changed


def _redact_column(rows: QuerySet[Any], field: str, redact: Redact) -> int:
    model: type[Model] = rows.model
    longest = getattr(model._meta.get_field(field), "max_length", None)
    values: Iterable[tuple[int, Any]] = rows.order_by().values_list("pk", field).iterator()
    changes = {
        pk: new[:longest] if longest else new
        for pk, old in values
        if old and (new := _redacted(old, redact, True)) != old
    }
    for pk, new in changes.items():
        model._base_manager.filter(pk=pk).update(**{field: new})
    return len(changes)


def _redacted(value: Any, redact: Redact, is_text: bool) -> Any:
    """Inside JSON only what people typed changes: a player may well be called "Total"."""
    match value:
        case list():
            return [_redacted(item, redact, is_text) for item in value]
        case dict():
            return {key: _redacted(item, redact, key in TEXT_KEYS) for key, item in value.items()}
        case str() if is_text:
            return redact(value)
    return value
