"""Queues Celery tasks by name, so that services need not import them."""

from functools import partial

from celery import current_app
from django.db import transaction

from league.core.courier import Courier

courier = Courier("task")


def enqueue(task_name: str, *args: int, countdown: float = 0) -> None:
    """Queues a task once the transaction commits.

    A broker that is down neither fails nor delays the caller: the task is lost, and a sweep
    finds the work later.
    """
    publish = partial(_publish, task_name, args, countdown)
    transaction.on_commit(lambda: courier.send(publish))


def _publish(task_name: str, args: tuple[int, ...], countdown: float) -> None:
    current_app.send_task(task_name, args, countdown=countdown or None, retry=False)
