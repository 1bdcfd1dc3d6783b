from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0005_when_the_rated_last_played"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="preview_key",
            field=models.UUIDField(blank=True, editable=False, null=True, unique=True),
        ),
    ]
