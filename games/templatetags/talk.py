"""What the talk's templates draw."""

from django import template

from games.models import Saying
from games.models.talk import LONGEST_MESSAGE
from games.views.talk import talk_state

register = template.Library()

# Faces only: a computer with no emoji font still draws those.
FACES = {
    Saying.Reaction.PRAISE: "😍",
    Saying.Reaction.LAUGH: "😂",
    Saying.Reaction.WOW: "😮",
    Saying.Reaction.OUCH: "😭",
    Saying.Reaction.THANKS: "😊",
}


register.filter("talk_state", talk_state)


@register.simple_tag
def reactions() -> list[tuple[str, str, str]]:
    return [(one.value, FACES[one], str(one.label)) for one in Saying.Reaction]


@register.simple_tag
def longest_message() -> int:
    return LONGEST_MESSAGE
