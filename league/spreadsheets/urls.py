"""The addresses of spreadsheets."""

from django.urls import path

from league.core.web.addresses import LEAGUE, SEASON
from league.spreadsheets.exporting.listings import standings_listing
from league.spreadsheets.exporting.whole_season import season_listing
from league.spreadsheets.views import downloads, imports, undoing

urlpatterns = [
    path(
        SEASON + "results.<kind>",
        downloads.season_file,
        {"listing_of": season_listing},
        name="results-file",
    ),
    path(
        SEASON + "standings.<kind>",
        downloads.season_file,
        {"listing_of": standings_listing},
        name="standings-file",
    ),
    path(LEAGUE + "import/blank/<slug:layout>.<kind>", downloads.blank_file, name="blank-file"),
    path(LEAGUE + "import/", imports.start, name="league-import"),
    path(LEAGUE + "import/files/<int:pk>/", imports.preview, name="import-preview"),
    path(LEAGUE + "import/files/<int:pk>/discard/", imports.discard, name="import-discard"),
    path(LEAGUE + "import/<int:pk>/undo/", undoing.undo, name="import-undo"),
]
