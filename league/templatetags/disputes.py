"""A deal's dispute, for the pages that list deals."""

from typing import Any

from django import template

from league.models import Deal, Dispute

register = template.Library()


@register.inclusion_tag("league/disputes/badge.html")
def dispute_badge(deal: Deal, badges: dict[int, Dispute]) -> dict[str, Any]:
    return {"dispute": badges.get(deal.pk)}
