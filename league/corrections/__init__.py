"""What the admin does afterwards: previews, reverts, swaps, merging and anonymizing."""
