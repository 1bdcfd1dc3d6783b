"""How the addresses of pages begin."""

LEAGUE = "leagues/<slug:league_slug>/"
SEASON = LEAGUE + "seasons/<slug:season_slug>/"
NIGHT = LEAGUE + "nights/<int:night_id>/"
# A night's control page, and all that its organizer does from there.
CONTROL = NIGHT + "run/"
TABLE = LEAGUE + "tables/<int:table_id>/"
