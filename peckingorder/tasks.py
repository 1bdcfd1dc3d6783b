"""Celery tasks that look after the site itself."""

from celery import shared_task
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore

from league.models import Heartbeat
from peckingorder.backups.daily import keep_todays_backup


@shared_task
def note_heartbeat(queue: str) -> None:
    Heartbeat.objects.note(queue)


@shared_task
def keep_daily_backup() -> None:
    # On separate servers a worker's folder may be one that nobody looks after.
    if not settings.REDIS_URL:
        keep_todays_backup()


@shared_task
def clear_expired_sessions() -> None:
    SessionStore.clear_expired()
