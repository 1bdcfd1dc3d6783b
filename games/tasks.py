"""Celery tasks. Each takes ids, and may run twice or never.

The first three take the same step, each on its own queue.
"""

from celery import shared_task

from games.services import autoplay, reviews, talk
from games.services.casual import practice


@shared_task
def keep_time(room_id: int, version: int) -> None:
    autoplay.take_step(room_id, version)


@shared_task
def move_bot(room_id: int, version: int) -> None:
    autoplay.take_step(room_id, version)


@shared_task
def play_flat_out(room_id: int, version: int) -> None:
    autoplay.take_step(room_id, version)


@shared_task
def let_bots_jump(room_id: int, game_id: int, sequence: int) -> None:
    autoplay.let_bots_jump(room_id, game_id, sequence)


@shared_task
def write_review(review_id: int) -> None:
    reviews.write_review(review_id)


@shared_task
def sweep_reviews() -> None:
    reviews.queue_lost_reviews()


@shared_task
def sweep_rooms() -> None:
    autoplay.queue_overdue_steps()


@shared_task
def delete_old_practice() -> None:
    practice.delete_old_practice()


@shared_task
def delete_old_talk() -> None:
    talk.delete_old_talk()
