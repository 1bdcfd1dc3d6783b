"""Results files as plain values: `files`, then `tables`, then `meaning`. No database."""
