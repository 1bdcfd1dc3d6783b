"""Reading results files, importing them, and exporting."""
