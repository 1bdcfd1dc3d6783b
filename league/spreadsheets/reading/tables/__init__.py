"""From a sheet of any layout to entries: a deal, a player and a value."""
