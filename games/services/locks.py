"""Taking a room's lock, and announcing what changed."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Room
from league.core import audit
from league.core.locks import lock_table
from league.core.queue import enqueue
from league.core.refusals import Refusal
from league.live.changes import table_changed
from league.live.push import announce
from league.models import Table, User

TASKS = {
    Room.Due.DEAL: "games.tasks.keep_time",
    Room.Due.TIME_OUT: "games.tasks.keep_time",
    Room.Due.HELD_PASS: "games.tasks.keep_time",
    Room.Due.BOT_MOVE: "games.tasks.move_bot",
    Room.Due.FLAT_OUT: "games.tasks.play_flat_out",
}


def lock_room(room: Room) -> Room:
    """Locks the room's season, if it has one, and then the room. Returns a fresh copy."""
    table = lock_table(room.table, even_if_closed=True) if room.table else None
    fresh = lock_room_alone(room.pk)
    fresh.table = table
    return fresh


def lock_room_of(table: Table) -> Room:
    """The room of a table whose season is locked already. It is made if need be."""
    room = lock_room_alone(Room.objects.get_or_create(table=table)[0].pk)
    room.table = table
    return room


def lock_room_alone(room_id: int) -> Room:
    """For a move that ends no deal, which need not wait for the rest of the season."""
    room = Room.objects.select_for_update(no_key=True).filter(pk=room_id).first()
    if room is None:
        raise Refusal("room_gone", _("That game is gone."))
    return room


def room_moved(room: Room) -> None:
    """Saves a locked room and tells its pages. The tasks queued for it so far become stale."""
    room.version += 1
    room.changed_at = timezone.now()
    room.save()
    announce(room.topic, room.version)
    queue_what_is_due(room)


def room_moved_unless_changed(room: Room, move: object) -> bool:
    """Locks a room and saves what is due, in one step, if its version is still the one read."""
    unchanged = Room.objects.filter(pk=room.pk, version=room.version)
    room.version += 1
    saved = {"version": room.version, "due": room.due, "due_at": room.due_at}
    if is_saved := bool(unchanged.update(changed_at=timezone.now(), **saved)):
        announce(room.topic, room.version, saved=move)
        # Most turns end in time. One that does not is found by a web process, or by the sweep.
        if room.due != Room.Due.TIME_OUT:
            queue_what_is_due(room)
    return is_saved


def room_changed(room: Room) -> None:
    """As `room_moved`, and tells the night's pages too. Needs the season's lock."""
    room_moved(room)
    if room.table:
        table_changed(room.table)


def queue_what_is_due(room: Room) -> None:
    if room.due_at:
        wait = max(0.0, (room.due_at - timezone.now()).total_seconds())
        enqueue(TASKS[Room.Due(room.due)], room.pk, room.version, countdown=wait)


def log(action: str, room: Room, actor: User | None, **after: object) -> None:
    """Audits a change to a league's table. Practice has no log."""
    if room.table:
        audit.log(action, room.season.league_id, [room.table], actor=actor, after=after or None)
