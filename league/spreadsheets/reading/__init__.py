"""Results files as plain values: bytes, rows of cells, a layout, deals. No database."""
