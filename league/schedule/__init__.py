"""Nights on the calendar: series, answers, opening and closing, and the calendar feed."""
