"""The `peckingorder` command."""

import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from peckingorder import __version__

# Django's own commands that open the database, which on SQLite needs its folder.
NEED_DATA_FOLDER = {
    "dbshell",
    "dumpdata",
    "loaddata",
    "makemigrations",
    "shell",
    "showmigrations",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "peckingorder.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not end a command whose work is done.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(sys.argv[1] if len(sys.argv) > 1 else "--help")
        sys.stdout.flush()
    except ImproperlyConfigured as error:
        sys.exit(f"A setting is wrong: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run(command: str) -> None:
    if command in ("--version", "version"):
        print(__version__)
        return
    django.setup()
    if command in ("--help", "-h"):
        print(_overview())
    else:
        if command in NEED_DATA_FOLDER:
            from league.management.database import make_data_folder

            make_data_folder()
        execute_from_command_line()


def _overview() -> str:
    """Lists our own commands, which Django's help buries among dozens."""
    ours = {name: app for name, app in get_commands().items() if app in ("peckingorder", "league")}
    return "\n".join(
        [
            "Usage: peckingorder COMMAND [options]\n",
            *(
                f"  {name:<16}{load_command_class(ours[name], name).help}"
                for name in sorted(ours, key=lambda name: (name != "serve", name))
            ),
            "\n`peckingorder COMMAND --help` explains one. `peckingorder help` adds Django's own.",
        ]
    )
