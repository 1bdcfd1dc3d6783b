import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="timer_started_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="sitout",
            name="absences",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="sitout",
            name="fixed_deals",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="submission",
            name="made_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="submission",
            name="decision",
            field=models.CharField(
                blank=True,
                choices=[
                    ("accepted", "Accepted"),
                    ("added", "Added as a further deal"),
                    ("dismissed", "Dismissed"),
                    ("withdrawn", "Undone on the phone"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="submission",
            name="outcome",
            field=models.CharField(
                choices=[
                    ("recorded", "Recorded"),
                    ("agreed", "Already recorded with the same order"),
                    ("differs", "Differs from the deal already recorded"),
                    ("stale", "The players or the deal number had changed"),
                    ("closed", "Arrived after the round or night had closed"),
                    ("over_limit", "The table had played all its deals"),
                    ("online", "The table was playing online"),
                    ("voided", "Made before a deal at this table was voided"),
                    ("ruled", "Would change a deal after the organizer's ruling"),
                    ("repeat", "May be a deal that another phone has saved already"),
                    ("apart", "The same order as the deal recorded, but saved minutes apart"),
                    ("taken_back", "Played in a round that was taken back"),
                    ("undone", "Undone on the phone before it arrived"),
                ],
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="SeatChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deal_number", models.PositiveIntegerField()),
                ("position", models.PositiveSmallIntegerField()),
                ("is_dealt_in", models.BooleanField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.player",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seat_changes",
                        to="league.table",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("table", "deal_number", "player"), name="one_seat_change"
                    )
                ],
            },
        ),
    ]
