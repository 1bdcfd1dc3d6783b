"""Who may open what. Each area lists its URLs in a module of `rows/`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

VISITORS = ("anonymous", "table_link", "member", "organizer", "other_organizer")


@dataclass(frozen=True)
class Who:
    """The visitors let in when the league is for members only, and when it is public."""

    private: set[str]
    public: set[str]


def always(*visitors):
    return Who(private=set(visitors), public=set(visitors))


ANYONE = always(*VISITORS)
SIGNED_IN = always("member", "organizer", "other_organizer")
READERS = Who(private={"member", "organizer"}, public=set(VISITORS))
TABLE = always("table_link", "organizer")
ORGANIZER = always("organizer")
NOBODY = always()


@dataclass(frozen=True)
class Row:
    """One URL. `args` and `data` are given the world that the visitors come to."""

    name: str
    who: Who
    args: Callable = lambda world: []
    method: str = "get"
    data: Callable = lambda world: {}
    # Sent as JSON, with the token of a visitor who has an account.
    by_token: bool = False


def all_rows():
    modules = sorted(Path(__file__).parent.glob("rows/[!_]*.py"))
    return [row for path in modules for row in import_module(f"tests.access.rows.{path.stem}").ROWS]
