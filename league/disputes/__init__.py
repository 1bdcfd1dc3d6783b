"""A player's objection to a deal, and the organizer's ruling."""
