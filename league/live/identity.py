"""Who is at the other end of a socket, and whether all that lets them in still stands."""

from collections import defaultdict
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from league.core.access import PLAYER_LINKS, Viewer
from league.models import League, Player

# These run before every push. Through the ORM they would add a fifth to the cost of a move.
SESSIONS = (
    "SELECT session_key, session_data FROM django_session WHERE expire_date > %s AND session_key IN"
)
PLAYER = "id, merged_into_id, is_anonymized FROM league_player"
LINKS = f"SELECT token, {PLAYER} WHERE token IN"
CLAIMS = f"SELECT user_id, {PLAYER} WHERE user_id IN"
ACCOUNTS = "SELECT id, password, is_active, is_superuser FROM league_user WHERE id IN"
MEMBERSHIPS = "SELECT user_id, league_id, role FROM league_membership WHERE user_id IN"


@dataclass(frozen=True)
class SettledViewer(Viewer):
    """Asks the database each thing once. Its answers hold until `lapsed` names its identity."""

    _answers: dict[Hashable, Any] = field(default_factory=dict, compare=False)

    def player_in(self, league: League) -> Player | None:
        if ("player", league.pk) not in self._answers:
            self._answers["player", league.pk] = super().player_in(league)
        return self._answers["player", league.pk]

    def can_organize(self, league: League) -> bool:
        if ("organizes", league.pk) not in self._answers:
            self._answers["organizes", league.pk] = super().can_organize(league)
        return self._answers["organizes", league.pk]

    def belongs_to(self, league: League) -> bool:
        if ("belongs", league.pk) not in self._answers:
            self._answers["belongs", league.pk] = super().belongs_to(league)
        return self._answers["belongs", league.pk]


class Identity:
    """A browser's session and account as they were when its socket opened."""

    def __init__(self, session_key: str | None) -> None:
        # Each of the grants is read before what is worked out from it.
        self.session_key = session_key
        self.stored_session = _stored_sessions([self]).get(session_key)
        self.session = SessionStore(session_key)
        self.user_id = int(self.session.get(auth.SESSION_KEY, 0))
        self.links: list[str] = self.session.get(PLAYER_LINKS, [])
        self.grants = _grants([self])[self]
        self.user = auth.get_user(self)  # type: ignore[arg-type]
        self.viewer = SettledViewer.from_session(self.user, self.session)


def lapsed(identities: Collection[Identity]) -> set[Identity]:
    """Those whose session, links, account, memberships or claims changed, by whatever way."""
    sessions, grants = _stored_sessions(identities), _grants(identities)
    return {
        one
        for one in identities
        if sessions.get(one.session_key) != one.stored_session or grants[one] != one.grants
    }


def _stored_sessions(identities: Collection[Identity]) -> dict[str | None, str]:
    keys = {one.session_key for one in identities if one.session_key}
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    return dict(_rows(SESSIONS, keys, now))


def _rows(query: str, keys: Collection[Any], *first: Any) -> list[Any]:
    if not keys:
        return []
    with connection.cursor() as cursor:
        cursor.execute(f"{query} ({', '.join(['%s'] * len(keys))})", [*first, *keys])
        return list(cursor.fetchall())


def _grants(identities: Collection[Identity]) -> dict[Identity, set[Hashable]]:
    """The rows that `Viewer` goes by."""
    rows: dict[str | int, set[Hashable]] = defaultdict(set)
    links = {link for one in identities for link in one.links}
    users = {one.user_id for one in identities if one.user_id}
    for query, keys in ((LINKS, links), (ACCOUNTS, users), (MEMBERSHIPS, users), (CLAIMS, users)):
        for row in _rows(query, keys):
            rows[row[0]].add(row)
    return {one: rows[one.user_id].union(*(rows[link] for link in one.links)) for one in identities}
