"""Stored ratings learn their player's last night, which else waits for the league's next fit."""

from django.db import migrations


def note_last_nights(apps, schema_editor):
    ratings = apps.get_model("league", "Rating").objects.using(schema_editor.connection.alias)
    for pk, course in list(ratings.values_list("pk", "course")):
        if course:
            ratings.filter(pk=pk).update(last_played=course[-1][0])


class Migration(migrations.Migration):
    dependencies = [("league", "0004_notes_and_unranked_players")]

    operations = [migrations.RunPython(note_last_nights, migrations.RunPython.noop)]
