from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0006_named_champions"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="preview_key",
            field=models.UUIDField(blank=True, editable=False, null=True, unique=True),
        ),
    ]
