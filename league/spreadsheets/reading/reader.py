"""Reading a results file from end to end: sheets, their shapes, entries, and what those mean."""

from collections.abc import Set
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from league.core.refusals import Refusal
from league.spreadsheets.reading.choices import Choices, Numbers, Question, Unclear
from league.spreadsheets.reading.files import open_file
from league.spreadsheets.reading.meaning.evidence import Evidence
from league.spreadsheets.reading.meaning.orders import Orders
from league.spreadsheets.reading.meaning.totals import read_totals
from league.spreadsheets.reading.problems import BadFile, Problem, quoted, some_of
from league.spreadsheets.reading.progress import Progress, unwatched
from league.spreadsheets.reading.results import Results
from league.spreadsheets.reading.tables.rows import Rows
from league.spreadsheets.reading.tables.sheets import Sheets
from league.spreadsheets.reading.values import Titles
from league.spreadsheets.reading.whole_season import read_whole_season


@dataclass
class Reader:
    """What it has learnt of the file stays at hand after a refusal, so that a page can ask."""

    titles: Titles
    choices: Choices = field(default_factory=Choices)
    progress: Progress = unwatched
    # The name keys of the league's players.
    players: Set[str] = frozenset()
    # With nobody to ask, numbers that the file leaves open have their usual meaning, with a note.
    is_unattended: bool = True

    def __post_init__(self) -> None:
        self.encoding = ""
        self.sheets = Sheets(self.titles, self.choices, self.players, self.is_unattended)
        # The first deal under each reading of its numbers, and the reading that was taken.
        self.sentences: dict[Numbers, str] = {}
        self.numbers: Numbers | None = None
        self.assumptions: list[str] = []

    def read(self, data: bytes) -> Results:
        """The file's sound results and its problems. Refuses a file that cannot be read at all."""
        self.__post_init__()
        file = open_file(data, self.choices.encoding, self.progress)
        self.encoding, results = file.encoding, Results()
        tables, has_several = [], len(file.names) > 1
        for table, shape, around in self.sheets.choose(
            file, results, read_whole_season(file, results)
        ):
            results.start_sheet(table.name if has_several else "")
            tables.append(Rows(table, shape, around, results))
            tables[-1].read(self.progress)
            table.let_go()
        del file
        tables = [rows for rows in tables if rows.grouper.groups]
        readings = self._readings([*map(Evidence, tables)])
        for rows, (numbers, high_wins) in zip(tables, readings, strict=True):
            results.start_sheet(rows.table.name if has_several else "")
            _interpret(rows, numbers, high_wins)
        if results.is_unsound:
            raise BadFile(results.problems, results.is_contradicted)
        if not (results.tables or results.totals or results.problems or results.whole_season):
            raise Refusal("no_deals", _("The file has no deals below its header."))
        if named := [quoted(name.text) for name in results.names["table"].values()]:
            results.notes.append(_("Tables with a name for a number: %s.") % some_of(named))
        results.notes = list(dict.fromkeys(results.notes))
        return results

    def _readings(self, tables: list[Evidence]) -> list[tuple[Numbers, bool | None]]:
        """Each table's numbers, and whether its high scores win. Raises all questions at once."""
        questions = [q for one in tables for q in one.keys.questions.values()]
        questions = [*{question.about: question for question in reversed(questions)}.values()]
        settled = [one.settled() for one in tables]
        told = Numbers(self.choices.numbers) if self.choices.numbers else None
        readings = []
        for one, numbers in zip(tables, settled, strict=True):
            # What the user says goes for the sheets that leave it open, if any does.
            is_open = one.has_numbers() and (numbers is None or all(settled))
            is_shown = is_open and not self.sentences
            if is_shown:
                self.sentences = one.sentences()
            if is_open and told:
                numbers = told
            elif numbers is None and self.is_unattended and (numbers := one.usual()):
                self.assumptions.append(one.assumption(numbers))
            if is_shown:
                self.numbers = numbers
            if numbers is None:
                questions.append(
                    Question("numbers", _("The file does not say what its numbers are."))
                )
            if one.lacks_a_date(numbers):
                questions.append(_date_question(one.rows.table.name))
            way = numbers if numbers in (Numbers.HIGH_WINS, Numbers.LOW_WINS) else one.by_winners()
            readings.append((numbers or Numbers.PLACES, way is Numbers.HIGH_WINS if way else None))
        if questions:
            raise Unclear(questions)
        return readings


def _date_question(sheet: str) -> Question:
    if sheet:
        return Question("dates", _("The sheet %s has no date.") % quoted(sheet), sheet)
    return Question("dates", _("The file has no date."))


def _interpret(rows: Rows, numbers: Numbers, high_wins: bool | None) -> None:
    results, layout = rows.results, rows.shape.layout
    has_places = numbers is Numbers.PLACES or bool(rows.shape.slots[0].score)
    for problem in rows.sums.contradictions(has_places and numbers is not Numbers.NIGHT_POINTS):
        results.contradict(*problem)
    if numbers is not Numbers.PLACES and (cell := Evidence(rows).running_totals()):
        cause = _(
            "From here on, nobody’s number ever falls. If these are running totals, the results "
            "will be wrong: write what each deal or night added."
        )
        results.warnings.append(str(Problem(results.here(cell), cause)))
    if numbers is Numbers.NIGHT_POINTS:
        layout = "totals"
        read_totals(rows)
    else:
        results.has_deal_numbers &= rows.grouper.keys.has_deal_numbers or layout == "across"
        Orders(rows, numbers, high_wins).read()
    if layout not in results.layouts:
        results.layouts.append(layout)
