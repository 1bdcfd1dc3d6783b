"""The addresses of the guided deal and of reviews."""

from django.urls import path

from games.views import learn

REVIEW = "play/<int:room_id>/deals/<int:game_id>/review/"

urlpatterns = [
    path("learn/", learn.start_guide, name="guide"),
    path("learn/decline/", learn.decline_guide, name="guide-decline"),
    path(REVIEW, learn.review, name="review"),
    path(REVIEW + "<int:sequence>/", learn.play_on, name="review-play-on"),
]
