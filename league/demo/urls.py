"""The addresses of the demo."""

from django.urls import path

from league.demo import views

urlpatterns = [
    path("demo/remove/", views.demo_remove, name="demo-remove"),
]
