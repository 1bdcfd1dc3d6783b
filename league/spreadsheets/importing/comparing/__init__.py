"""Telling the results of a file that are new from those that are stored."""
