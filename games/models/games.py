"""A game is one deal: how it began, and every move since. Both hold ids, never names."""

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from games.models.rooms import Room
from league.models import Deal


class Game(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        OVER = "over"
        VOID = "void"

    room = models.ForeignKey(Room, models.CASCADE, related_name="games")
    # Each match of a room numbers its deals from 1.
    match_number = models.PositiveIntegerField(default=1)
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=16, choices=Status, default=Status.RUNNING)
    # Every switch of the rules.
    switches = models.JSONField()
    # The ids of the room's seats, clockwise. Everything else numbers seats by this list, from 0.
    seat_ids = models.JSONField()
    ranking = models.JSONField(null=True, blank=True)
    # As dealt, before the exchange. Secret while the game runs.
    hands = models.JSONField(editable=False)
    # How many moves were made, which is the sequence that the next one must name.
    sequence = models.PositiveIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    # Somebody skipped to the result, so the bots no longer pause.
    is_hurried = models.BooleanField(default=False)
    finish_order = models.JSONField(null=True, blank=True)
    # The result in the league, which a correction may since have changed.
    deal = models.OneToOneField(Deal, models.CASCADE, null=True, blank=True, related_name="game")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["room"], condition=Q(status="running"), name="one_running_game"
            )
        ]

    def __str__(self) -> str:
        return gettext("Deal %(number)d") % {"number": self.number}

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING


class Move(models.Model):
    class By(models.TextChoices):
        PERSON = "person"
        CLOCK = "clock"
        STAND_IN = "stand_in"
        BOT = "bot"

    LEAVE = "leave"

    # The unique constraint below already indexes the game.
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    # The engine's notation, or LEAVE. A give or a discard is secret while the game runs.
    # The longest is a run of thirteen.
    notation = models.CharField(max_length=48, editable=False)
    by = models.CharField(max_length=16, choices=By)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["sequence"]
        constraints = [
            models.UniqueConstraint(fields=["game", "sequence"], name="one_move_per_sequence")
        ]

    def __str__(self) -> str:
        return gettext("Move %d") % (self.sequence + 1)
