"""Leagues, seasons and their settings, and the home page."""
