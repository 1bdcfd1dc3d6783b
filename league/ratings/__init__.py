"""Ratings, records and head to head, over all of a league's seasons."""
