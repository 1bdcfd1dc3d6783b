"""Importing what an exported workbook holds besides its deals."""
