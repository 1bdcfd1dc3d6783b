"""The stored tables of a season: a cache that can always be rebuilt from the results."""

from django.db import models

from league.models.fields import FractionField
from league.models.nights import Night
from league.models.players import Player
from league.models.seasons import Season


class Standing(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="standings")
    player = models.ForeignKey(Player, models.CASCADE, related_name="standings")
    position = models.PositiveIntegerField()
    rank = models.PositiveIntegerField(null=True, blank=True)
    score = FractionField()
    deals = models.PositiveIntegerField()
    presidencies = models.PositiveIntegerField()
    last_places = models.PositiveIntegerField()
    head_to_head = models.IntegerField(default=0)
    form = models.CharField(max_length=16, blank=True)
    previous_rank = models.PositiveIntegerField(null=True, blank=True)
    # The score in each of the season's past tables, oldest first, rounded for drawing.
    race = models.JSONField(default=list)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["season", "player"], name="one_standing")]

    def __str__(self) -> str:
        return f"{self.position}. {self.player}"


class PastTable(models.Model):
    """The standings after one night, in one row because they are only ever read whole."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="past_tables")
    night = models.ForeignKey(Night, models.CASCADE, related_name="+")
    lines = models.JSONField()
    # Of the lines, so that a recompute can tell that they stand without reading them.
    digest = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["season", "night"], name="one_past_table")]

    def __str__(self) -> str:
        return f"{self.season}, {self.night}"
