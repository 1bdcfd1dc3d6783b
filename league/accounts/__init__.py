"""Signing in, members, invitations, API tokens, and claiming a player."""
