from league.accounts.services import invitations
from tests.access.table import ANYONE, NOBODY, ORGANIZER, SIGNED_IN, Row, always


def league(world):
    return [world.league.slug]


def member(world):
    return [world.league.slug, world.member.memberships.get().pk]


def invitation(world):
    return invitations.invite(world.league, "organizer", actor=None)


def revoked(world):
    link = invitation(world)
    invitations.revoke(link, actor=None)
    return [link.token]


def promotion(world):
    return {"role": "organizer"}


ROWS = [
    Row("healthz", ANYONE),
    Row("home", ANYONE),
    Row("sign-in", ANYONE),
    Row("sign-up", NOBODY),
    Row("sign-out", ANYONE, method="post"),
    Row("password-change", SIGNED_IN),
    Row("set-up", NOBODY, lambda world: ["a-used-link"]),
    Row("invitation", ANYONE, lambda world: [invitation(world).token]),
    # An organizer is sent on to the league, and gains nothing.
    Row("invitation", always("organizer"), revoked, "post"),
    Row("league-members", ORGANIZER, league),
    Row("invitation-new", ORGANIZER, league, "post", promotion),
    Row("invitation-revoke", ORGANIZER, lambda w: [*league(w), invitation(w).pk], "post"),
    Row("member-role", ORGANIZER, member, "post", promotion),
    Row("member-remove", ORGANIZER, member, "post"),
    Row("league-leave", SIGNED_IN, league, "post"),
]
