"""Keeping open pages up to date: versions, sockets and pushing."""
