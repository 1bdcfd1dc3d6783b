"""The organizer's answers on the import page, and what a file comes to under them."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from league.calc.names import name_key
from league.core.refusals import Refusal
from league.models import League, Upload
from league.spreadsheets.importing.importer import import_results, known_titles, plan_import
from league.spreadsheets.importing.plan import Target
from league.spreadsheets.importing.preview import preview, summary
from league.spreadsheets.importing.proposal import proposal, split_by_date
from league.spreadsheets.reading.choices import Choices
from league.spreadsheets.reading.problems import BadFile, in_file_order
from league.spreadsheets.reading.progress import Progress
from league.spreadsheets.reading.reader import Reader
from league.spreadsheets.reading.results import Results


@dataclass
class Answers:
    reading: Choices = field(default_factory=Choices)
    # Empty until one has been proposed or chosen.
    season: str = ""
    # From a name in the file to that of the player who is meant.
    same_as: dict[str, str] = field(default_factory=dict)
    leaves_out_errors: bool = False

    @classmethod
    def of(cls, upload: Upload) -> "Answers":
        stored = dict(upload.choices)
        return cls(Choices(**stored.pop("reading", {})), **stored)

    def target(self, league: League) -> Target:
        return Target(
            league.slug,
            self.season,
            create=True,
            copies_settings=True,
            same_as={name_key(name): name_key(meant) for name, meant in self.same_as.items()},
            leaves_out_errors=self.leaves_out_errors,
        )


def outcome(upload: Upload, data: bytes, progress: Progress) -> dict[str, Any]:
    """Checks the file, or saves it if that is asked for. Returns the upload's new fields."""
    answers = Answers.of(upload)
    reader = Reader(known_titles(upload.league.slug), answers.reading, progress)
    shown: dict[str, Any] = {}
    try:
        results = _read(upload.league, data, reader, answers)
        shown["names_seasons"] = results.names_its_seasons() and not answers.reading.split
        if answers.reading.split == "date":
            results = split_by_date(upload.league, results)
        shown |= _saved_or_previewed(upload, results, answers.target(upload.league), progress)
    except BadFile as bad:
        # A date that reads both ways is a question on the page, not an error.
        dates = [one for one in bad.problems if one.is_date_order]
        shown["obstacles"] = [str(one) for one in bad.problems if not one.is_date_order]
        shown |= {"unclear_date": dates[0].cell.in_words()} if dates else {"refusal": bad.heading}
    except Refusal as refusal:
        shown |= {"refusal": refusal.message, "refusal_code": refusal.code}
    shown |= {"sheets": [*reader.sheets.items()], "columns": [*reader.columns.items()]}
    status = Upload.Status.SAVED if "batch" in shown else Upload.Status.READY
    return {"status": status, "preview": _without_nuls(shown), "choices": asdict(answers)}


def _without_nuls(value: Any) -> Any:
    """A file's text may hold the one character that PostgreSQL cannot store."""
    if isinstance(value, dict):
        return {key: _without_nuls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_without_nuls, value)]
    return value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value


def _read(league: League, data: bytes, reader: Reader, answers: Answers) -> Results:
    """Proposes a season in `answers`, once the file's dates are known."""
    results = reader.read(data)
    if any(problem.is_date_order for problem in results.problems):
        raise BadFile(results.problems)
    if not answers.season:
        sheets = [name for name, is_read in reader.sheets.items() if is_read]
        answers.season, split = proposal(league, results, sheets)
        if split:
            answers.reading = reader.choices = replace(reader.choices, split=split)
            return reader.read(data)
    return results


def _saved_or_previewed(
    upload: Upload, results: Results, target: Target, progress: Progress
) -> dict[str, Any]:
    if upload.status == Upload.Status.SAVING:
        # The preview lists the errors, with the ways round them.
        with suppress(BadFile):
            plan = import_results(
                results, target, file_name=upload.file_name, actor=upload.author, progress=progress
            )
            return summary(plan) | {"batch": plan.batch_id}
    progress(_("Working out the standings"), 0, 0)
    plan = plan_import(results, target)
    return preview(plan) | {"obstacles": [*map(str, in_file_order(plan.obstacles))]}
