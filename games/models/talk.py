"""What people say at a table. It has a version of its own, since tasks name the room's."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.rooms import Room, RoomSeat

LONGEST_MESSAGE = 200


class Conversation(models.Model):
    """Made when a room's first thing is said. Its row is the lock on the room's talk."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="conversation")
    # With every change the version rises and the stamp is replaced.
    version = models.PositiveBigIntegerField(default=0, editable=False)
    stamp = models.UUIDField(default=uuid.uuid4, editable=False)

    def __str__(self) -> str:
        return str(self.room)


class Saying(models.Model):
    """A message or a reaction."""

    class Reaction(models.TextChoices):
        PRAISE = "praise", _("Well played")
        LAUGH = "laugh", _("Ha ha")
        WOW = "wow", _("Wow")
        OUCH = "ouch", _("Ouch")
        THANKS = "thanks", _("Thanks")

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="sayings")
    seat = models.ForeignKey(RoomSeat, models.CASCADE, related_name="+")
    # Made by the sender's page, so that a repeated send is stored once.
    key = models.UUIDField()
    text = models.CharField(max_length=LONGEST_MESSAGE, blank=True)
    reaction = models.CharField(max_length=16, choices=Reaction, blank=True)
    said_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["seat", "key"], name="one_saying_per_key"),
            models.CheckConstraint(
                condition=Q(text="") ^ Q(reaction=""), name="message_or_reaction"
            ),
        ]

    def __str__(self) -> str:
        return self.text or self.get_reaction_display()
