"""When something that the site depends on last happened: a queue ran a task, a backup was made."""

from django.db import models
from django.utils import timezone


class HeartbeatManager(models.Manager["Heartbeat"]):
    def note(self, name: str) -> None:
        self.update_or_create(name=name, defaults={"at": timezone.now()})


class Heartbeat(models.Model):
    BACKUP = "backup"
    WEB = "web"

    # BACKUP, WEB, or a queue's name.
    name = models.CharField(max_length=40, unique=True)
    at = models.DateTimeField()

    objects = HeartbeatManager()
