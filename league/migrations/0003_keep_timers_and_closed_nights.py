"""Timers go on running, and a closed night's sit-outs keep paying for the deals that they did."""

from fractions import Fraction

from django.db import migrations
from django.db.models import Count, F, Q


def keep_timers(apps, schema_editor):
    rounds = apps.get_model("league", "Round").objects.using(schema_editor.connection.alias)
    rounds.update(timer_started_at=F("started_at"))


def fix_sit_outs(apps, schema_editor):
    sit_outs = apps.get_model("league", "SitOut").objects.using(schema_editor.connection.alias)
    for sit_out in sit_outs.filter(round__night__status="closed"):
        mean = _mean_points(sit_out.round.night.season)
        paid = sit_out.adjustment.points / mean if sit_out.adjustment and mean else None
        is_whole = paid is not None and paid > 0 and paid.denominator == 1
        sit_out.fixed_deals = int(paid) if is_whole else _deals_by_the_plan(sit_out)
        sit_out.save(update_fields=["fixed_deals"])


def _mean_points(season):
    if season.point_scheme == "places":
        return Fraction(30)
    size = season.switches["max_players"]
    vices = ["vice_president", "vice_asshole"] if size > 3 else []
    roles = ["president", "asshole", *vices, *["neutral"] * (size - 2 - len(vices))]
    return sum(Fraction(season.role_points[role]) for role in roles) / size


def _deals_by_the_plan(sit_out):
    round_ = sit_out.round
    if seat := sit_out.player.seats.filter(table__round=round_).order_by("id").first():
        return seat.first_deal - 1 - min(seat.table.extra_deals, 0)
    if round_.deal_limit is not None:
        return round_.deal_limit
    tables = round_.tables.annotate(played=Count("deals", filter=Q(deals__is_void=False)))
    played = [table.played for table in tables if table.played]
    return (2 * sum(played) + len(played)) // (2 * len(played)) if played else 0


class Migration(migrations.Migration):
    dependencies = [("league", "0002_the_deal_in_play")]

    operations = [
        migrations.RunPython(keep_timers, migrations.RunPython.noop),
        migrations.RunPython(fix_sit_outs, migrations.RunPython.noop),
    ]
