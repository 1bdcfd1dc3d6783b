"""A note as HTML: plain text, with its line breaks and links."""

import re

from django import template
from django.template.defaultfilters import linebreaksbr, urlize
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

# What no link can hold.
BETWEEN_WORDS = re.compile(r"""([\s<>"']+)""")


@register.filter
def as_note(text: str) -> SafeString:
    return linebreaksbr(mark_safe("".join(map(_linked, BETWEEN_WORDS.split(text)))))


def _linked(word: str) -> str:
    """`urlize` drops what follows a link's closing bracket, so the word's end is put back."""
    html = urlize(word)
    kept = re.sub("<[^>]*>", "", html)
    return f"{html}{escape(word)[len(kept) :]}"
