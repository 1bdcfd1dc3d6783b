"""The roster, names, private links, and a player's page."""
