"""The admin: lists for any organizer, a league's rows for its own, accounts for none of them."""

from league.deals.services.adjustments import give_adjustment
from tests.access.table import NOBODY, ORGANIZER, Row, always

ANY_ORGANIZER = always("organizer", "other_organizer")


def adjustment(world):
    return give_adjustment(world.season, world.players[0], 1, actor=None, reason="Baked a cake")


def latest_entry(world):
    adjustment(world)
    return [world.league.audit_entries.first().pk]


# Each model's row in the world, and its corrections.
MODELS = {
    "deal": (lambda world: world.deal, ["correct", "swap", "void", "restore"]),
    "table": (lambda world: world.table, ["missed"]),
    "night": (lambda world: world.night, ["move", "adjust"]),
    "season": (lambda world: world.season, ["adjust"]),
    "adjustment": (adjustment, ["cancel"]),
    "player": (lambda world: world.players[0], ["rename", "merge", "anonymize"]),
}


def model_rows(model, find, corrections):
    def args(world):
        return [find(world).pk]

    yield Row(f"admin:league_{model}_changelist", ANY_ORGANIZER)
    for page in ["change", "history"]:
        yield Row(f"admin:league_{model}_{page}", ORGANIZER, args)
    # One view answers both methods, and a post shows the form again with its errors.
    for slug in corrections:
        yield Row(f"admin:league_{model}_{slug}", ORGANIZER, args, "post")


ROWS = [
    Row("admin:index", ANY_ORGANIZER),
    Row("admin:app_list", ANY_ORGANIZER, lambda world: ["league"]),
    Row("admin:password_change", ANY_ORGANIZER),
    Row("admin:jsi18n", ANY_ORGANIZER),
    Row("admin:login", always("anonymous", "table_link", "organizer", "other_organizer")),
    # Whoever is not let in is only sent to the admin's first page.
    Row(
        "admin:logout",
        always("anonymous", "table_link", "member", "organizer", "other_organizer"),
        method="post",
    ),
    Row("admin:league_auditentry_changelist", ANY_ORGANIZER),
    Row("admin:league_auditentry_revert", ORGANIZER, latest_entry, "post"),
    Row("admin:league_player_duplicates", ANY_ORGANIZER),
    Row("admin:league_user_changelist", NOBODY),
    Row("admin:league_user_change", NOBODY, lambda world: [world.member.pk]),
    Row("admin:auth_user_password_change", NOBODY, lambda world: [world.member.pk]),
    *(row for model, about in MODELS.items() for row in model_rows(model, *about)),
]
