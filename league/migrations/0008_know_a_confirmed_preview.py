from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0007_one_treatment_of_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="preview_key",
            field=models.UUIDField(blank=True, editable=False, null=True, unique=True),
        ),
    ]
