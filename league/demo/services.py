"""Adding the invented club that `serve --demo` shows, and taking it away again."""

import secrets
from itertools import chain, count

from django.db import transaction

from league.demo.club import create_demo_club
from league.models import League, User
from league.seasons.services.deleting import delete_league


@transaction.atomic
def add_demo() -> tuple[str, str]:
    """Adds what is missing of the club and its organizer, and returns a username and password.

    Only a hash is stored, so every call sets a new password.
    """
    organizer = User.objects.filter(is_demo=True).first()
    organizer = organizer or User(username=_free_username(), is_demo=True)
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    organizer.set_password(password)
    organizer.save()
    league = League.objects.filter(is_demo=True).first() or create_demo_club(organizer)
    league.memberships.update_or_create(user=organizer, defaults={"role": "organizer"})
    return organizer.username, password


@transaction.atomic
def remove_demo() -> None:
    """Deletes the club with all that was recorded in it.

    Its organizer goes too, unless that account has since joined or made a real league.
    """
    for league in League.objects.filter(is_demo=True).select_for_update(no_key=True):
        delete_league(league, league.name)
    User.objects.filter(is_demo=True, memberships=None).delete()


def _free_username() -> str:
    names = chain(["demo"], (f"demo{number}" for number in count(2)))
    return next(name for name in names if not User.objects.filter(username__iexact=name).exists())
