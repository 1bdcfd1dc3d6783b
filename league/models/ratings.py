"""A league's ratings and careers: a cache that can always be rebuilt from the results."""

from functools import cached_property
from typing import Any

from django.db import models

from league.calc.ratings.career import Career
from league.calc.ratings.scale import SETTLED_AFTER_DEALS
from league.models.leagues import League
from league.models.players import Player


class RatingFit(models.Model):
    league = models.OneToOneField(League, models.CASCADE, related_name="rating_fit")
    # The sum of the seasons' results versions that it read.
    version = models.PositiveBigIntegerField()
    # The next fit waits until then, so that a busy league cannot keep the worker to itself.
    rests_until = models.DateTimeField()
    deals = models.PositiveIntegerField()
    # Role to rating points.
    role_effects = models.JSONField()

    def __str__(self) -> str:
        return f"{self.league}, {self.version}"


class Rating(models.Model):
    RECORD_FIELDS = ("player", "rating", "uncertainty", "deals", "provisional")

    player = models.OneToOneField(Player, models.CASCADE, related_name="rating")
    rating = models.FloatField()
    uncertainty = models.FloatField()
    deals = models.PositiveIntegerField()
    # The date, rating and uncertainty after each of the latest nights played, oldest first.
    course = models.JSONField()
    last_played = models.DateField(null=True, blank=True)
    # The fields of `league.calc.ratings.careers.Career`.
    figures = models.JSONField()

    def __str__(self) -> str:
        return f"{self.player}: {self.rating:.0f}"

    @property
    def provisional(self) -> bool:
        return self.deals < SETTLED_AFTER_DEALS

    @cached_property
    def career(self) -> Career:
        return Career(**self.figures)

    def record(self) -> dict[str, Any]:
        """The row as the command line promises it."""
        record = {name: getattr(self, name) for name in self.RECORD_FIELDS}
        return record | {"player": self.player.name}
