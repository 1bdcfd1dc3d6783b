"""The addresses of disputes."""

from django.urls import path

from league.core.web.addresses import CONTROL, LEAGUE
from league.disputes.views import deciding, raising

urlpatterns = [
    path(LEAGUE + "deals/<int:deal_id>/dispute/", raising.dispute_page, name="dispute"),
    path(CONTROL + "disputes/<int:dispute_id>/uphold/", deciding.uphold, name="night-uphold"),
    path(CONTROL + "disputes/<int:dispute_id>/correct/", deciding.correct, name="night-correct"),
]
