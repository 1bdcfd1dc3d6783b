"""Exporting a season, editing its workbook as a person would, and importing it."""

import io

import openpyxl
from django.apps import apps

from league.models import Season
from league.spreadsheets import importing
from league.spreadsheets.exporting.whole_season import season_listing
from league.spreadsheets.exporting.writing import FORMATS
from league.spreadsheets.reading.reader import Reader
from league.standings.selectors.lines import season_lines
from league.tournaments.bracket import Bracket
from league.tournaments.selectors.cuts_and_placings import Tournament

# What an undo keeps.
HISTORY = ("AuditEntry", "AuditedRow", "ImportBatch")


def exported(season):
    return FORMATS["xlsx"].write(season_listing(Season.objects.get(pk=season.pk)))


def sheets(data):
    return {sheet.title: [*sheet.values] for sheet in openpyxl.load_workbook(io.BytesIO(data))}


def edited(data, sheet, cell, value):
    """On the sheet of settings, a setting's name does for its cell. Returns the cell too."""
    book, stream = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    if sheet == "Season" and cell.islower():
        cell = f"B{[name for name, _value in book[sheet].values].index(cell) + 1}"
    book[sheet][cell] = value
    book.save(stream)
    return stream.getvalue(), cell


def bring_in(data, league="copy", season="", **options):
    """The season, and the preview that came before."""
    target = importing.Target(league, season, create=True, **options)
    results = Reader(importing.known_titles(league)).read(data)
    before = row_counts()
    shown = importing.preview(importing.plan_import(results, target))
    assert row_counts() == before
    plan = importing.import_results(results, target, file_name="season.xlsx", actor=None)
    return Season.objects.get(pk=plan.seasons[0].season.pk), shown


def row_counts(*but):
    models = apps.get_app_config("league").get_models(include_auto_created=True)
    return {m.__name__: m._base_manager.count() for m in models if m.__name__ not in but}


def table(season):
    season = Season.objects.get(pk=season.pk)
    names = dict(season.league.players.values_list("pk", "name"))
    return [
        (line.rank, names[line.player_id], line.score, line.deals, line.presidencies)
        for line in season_lines(season)
    ]


def bracket(season):
    """Each stage's tables as the page shows them, the placings, and whether there is a champion."""
    shown = Bracket(Tournament(Season.objects.get(pk=season.pk)))
    stages = [
        (
            view.summary,
            view.rounds_begun,
            number,
            line.player.name,
            line.rank,
            line.score,
            line.seed,
        )
        for view in shown.stages
        for number, lines in view.groups.items()
        for line in lines
    ]
    placings = [(one.rank, one.player.name, one.reached.number) for one in shown.placings]
    return stages, placings, shown.tournament.is_decided
