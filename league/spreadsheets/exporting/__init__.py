"""Results, standings and blank sheets as CSV or XLSX."""
