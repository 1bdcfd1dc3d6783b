import django.core.validators
from django.db import migrations, models

import league.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0003_keep_timers_and_closed_nights"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="note",
            field=models.TextField(
                blank=True,
                max_length=2000,
                validators=[
                    django.core.validators.MaxLengthValidator(2000),
                    league.models.fields.require_plain_text,
                ],
                verbose_name="note",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="note",
            field=models.TextField(
                blank=True,
                max_length=2000,
                validators=[
                    django.core.validators.MaxLengthValidator(2000),
                    league.models.fields.require_plain_text,
                ],
                verbose_name="note",
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="last_played",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="unranked",
            field=models.ManyToManyField(
                blank=True, related_name="unranked_in", to="league.player"
            ),
        ),
    ]
