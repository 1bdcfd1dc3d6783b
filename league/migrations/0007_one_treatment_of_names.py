"""Names get keys to sort, search and sign in by. No name changes, and no two records become one."""

from itertools import groupby
from operator import itemgetter

import django.contrib.auth.validators
from django.db import migrations, models

import league.calc.names
import league.models.names
import league.models.users


def make_keys(apps, schema_editor):
    def rows(model):
        return apps.get_model("league", model).objects.using(schema_editor.connection.alias)

    for model in ("Player", "Alias"):
        for pk, name in list(rows(model).values_list("pk", "name")):
            rows(model).filter(pk=pk).update(sort_key=league.calc.names.sort_key(name))
    taken = set()
    for pk, name in list(rows("User").order_by("pk").values_list("pk", "username")):
        key, order = league.calc.names.match_key(name), league.calc.names.sort_key(name)
        rows("User").filter(pk=pk).update(match_key=key, sort_key=order, is_namesake=key in taken)
        taken.add(key)


def order_shared_ranks(apps, schema_editor):
    """A closed season is never computed again, so those who share a rank are put in order here."""
    standings = apps.get_model("league", "Standing").objects.using(schema_editor.connection.alias)
    ranked = standings.exclude(rank=None).order_by("season", "position")
    lines = list(ranked.values_list("season", "rank", "position", "player__sort_key", "pk"))
    for _rank, group in groupby(lines, itemgetter(0, 1)):
        tied = list(group)
        for old, new in zip(tied, sorted(tied, key=itemgetter(3)), strict=True):
            if old != new:
                standings.filter(pk=new[4]).update(position=old[2])


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("league", "0006_named_champions"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="player",
            options={"ordering": ["sort_key", "id"]},
        ),
        migrations.AlterModelManagers(
            name="user",
            managers=[
                ("objects", league.models.users.UserManager()),
            ],
        ),
        migrations.AddField(
            model_name="alias",
            name="sort_key",
            field=league.models.names.KeyField(
                "name", league.calc.names.sort_key, blank=True, editable=False
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="sort_key",
            field=league.models.names.KeyField(
                "name", league.calc.names.sort_key, blank=True, editable=False
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="is_namesake",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="match_key",
            field=league.models.names.KeyField(
                "username", league.calc.names.match_key, blank=True, db_index=True, editable=False
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="sort_key",
            field=league.models.names.KeyField(
                "username", league.calc.names.sort_key, blank=True, editable=False
            ),
        ),
        migrations.AlterField(
            model_name="apitoken",
            name="name",
            field=models.CharField(
                max_length=60, validators=[league.models.names.validate_name], verbose_name="name"
            ),
        ),
        migrations.AlterField(
            model_name="league",
            name="name",
            field=models.CharField(
                max_length=100, validators=[league.models.names.validate_name], verbose_name="name"
            ),
        ),
        migrations.AlterField(
            model_name="night",
            name="name",
            field=models.CharField(
                blank=True,
                max_length=100,
                validators=[league.models.names.validate_name],
                verbose_name="name",
            ),
        ),
        migrations.AlterField(
            model_name="night",
            name="place",
            field=models.CharField(
                blank=True,
                max_length=200,
                validators=[league.models.names.validate_name],
                verbose_name="place",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="name",
            field=models.CharField(
                max_length=100, validators=[league.models.names.validate_name], verbose_name="name"
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="own_titles",
            field=models.JSONField(
                blank=True, default=list, validators=[league.models.names.validate_names]
            ),
        ),
        migrations.AlterField(
            model_name="user",
            name="username",
            field=models.CharField(
                error_messages={"unique": "An account with that username already exists."},
                help_text="Letters, digits and @ . + - _ only.",
                max_length=150,
                unique=True,
                validators=[
                    django.contrib.auth.validators.UnicodeUsernameValidator(),
                    league.models.names.validate_name,
                ],
                verbose_name="username",
            ),
        ),
        migrations.RunPython(make_keys, migrations.RunPython.noop),
        migrations.RunPython(order_shared_ranks, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_namesake", False)),
                fields=("match_key",),
                name="one_account_per_name",
            ),
        ),
    ]
