"""Where people type text that may hold a player's name, which anonymizing must take out.

A test fails for any new text, JSON or binary field until it is listed here, or there as nameless.
"""

# Each field, with the lookup from its row to the league; None where rows belong to no league.
FREE_TEXT: dict[str, str | None] = {
    "games.RoomSeat.guest_name": None,
    "league.Adjustment.reason": "season__league",
    "league.Adjustment.source_key": "season__league",
    "league.AuditEntry.after": "league",
    "league.AuditEntry.before": "league",
    "league.AuditEntry.reason": "league",
    "league.Deal.source_key": "table__round__night__season__league",
    "league.Dispute.note": "player__league",
    "league.ImportBatch.file_name": "league",
    "league.League.name": "pk",
    "league.League.note": "pk",
    "league.Night.name": "season__league",
    "league.Night.note": "season__league",
    "league.Night.place": "season__league",
    "league.Season.name": "league",
    "league.Season.own_titles": "league",
    "league.Table.name": "round__night__season__league",
}
