"""Recording deals: the score sheet, entries, paper, fixes and adjustments."""
