"""Rooms with no table: practice, lessons, and games with friends. Nothing in them counts."""
