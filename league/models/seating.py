"""What steers a seating: the organizer's wishes, and who has had to sit out."""

from datetime import datetime
from math import inf

from django.db import models

from league.models.nights import Night
from league.models.players import Player
from league.models.results import Adjustment
from league.models.seasons import Season
from league.models.tables import Round


class Pin(models.Model):
    """A player who stays at one table number all night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="pins")
    player = models.ForeignKey(Player, models.CASCADE, related_name="pins")
    table_number = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["table_number", "id"]
        constraints = [models.UniqueConstraint(fields=["night", "player"], name="one_pin")]

    def __str__(self) -> str:
        return f"{self.player}, {self.table_number}"


class KeepApart(models.Model):
    """Two players who are not drawn to one table in this season. Their order means nothing."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="kept_apart")
    first = models.ForeignKey(Player, models.CASCADE, related_name="+")
    second = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(condition=~models.Q(first=models.F("second")), name="two_apart")
        ]

    def __str__(self) -> str:
        return f"{self.first}, {self.second}"


class SitOut(models.Model):
    """A player for whom there was no seat when a round started, or after giving theirs up."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="sit_outs")
    player = models.ForeignKey(Player, models.PROTECT, related_name="sit_outs")
    # What it earned. If an organizer cancelled this, it earns nothing more.
    adjustment = models.OneToOneField(
        Adjustment, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # When the player was checked out during the round, and back if they were, as POSIX times.
    absences = models.JSONField(default=list, blank=True)
    # The deals that it pays for, on a night that closed while sit-outs were paid by the plan.
    fixed_deals = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["round", "player"], name="one_sit_out")]

    def __str__(self) -> str:
        return f"{self.player}, {self.round}"

    def was_there(self, at: datetime) -> bool:
        moment = at.timestamp()
        return not any(left <= moment < (back or inf) for left, back in self.absences)
