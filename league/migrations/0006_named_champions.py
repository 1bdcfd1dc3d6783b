import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Count, F, Q


def rank_unfinished_tournaments_again(apps, schema_editor):
    """Their stored tables may name a champion. A table that is behind is computed afresh."""
    database = schema_editor.connection.alias
    finals = apps.get_model("league", "Table").objects.using(database)
    finals = finals.filter(round__stage__kind="final")
    played_out = finals.annotate(played=Count("deals", filter=Q(deals__is_void=False))).filter(
        played__gte=F("round__deal_limit")
    )
    seasons = apps.get_model("league", "Season").objects.using(database)
    closed = seasons.filter(is_tournament=True).exclude(closed_at=None)
    finished = list(played_out.values_list("round__stage__season", "pk"))
    unfinished = closed.exclude(pk__in=[season for season, _table in finished])
    unfinished.update(results_version=F("results_version") + 1)


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0005_when_the_rated_last_played"),
    ]

    operations = [
        migrations.CreateModel(
            name="NamedChampion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="league.player",
                    ),
                ),
                (
                    "season",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.season",
                    ),
                ),
            ],
        ),
        migrations.RunPython(rank_unfinished_tournaments_again, migrations.RunPython.noop),
    ]
