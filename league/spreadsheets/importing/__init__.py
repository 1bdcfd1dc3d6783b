"""Importing a results file: read it, plan against what is stored, then save all or nothing."""

from league.spreadsheets.importing.importer import import_results, known_titles, plan_import
from league.spreadsheets.importing.plan import Plan, Target
from league.spreadsheets.importing.preview import preview, summary
from league.spreadsheets.importing.undo import undo_import

__all__ = [
    "Plan",
    "Target",
    "import_results",
    "known_titles",
    "plan_import",
    "preview",
    "summary",
    "undo_import",
]
