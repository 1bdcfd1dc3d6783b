"""Tournaments and play-offs: formats, cuts, ties and the bracket."""
