"""What became of an entry, in a sentence for whoever sent it."""

from django.utils.translation import gettext as _

from league.models import Submission

Outcome = Submission.Outcome


def what_became_of(entry: Submission) -> str:
    sentences: dict[str, str] = {
        Outcome.RECORDED: _("Deal %(number)d saved."),
        Outcome.AGREED: _("Deal %(number)d was already saved, with the same order."),
        Outcome.DIFFERS: _("Deal %(number)d was already saved with another order."),
        Outcome.STALE: _("The players or the deals had changed before deal %(number)d arrived."),
        Outcome.CLOSED: _("Deal %(number)d arrived after the round had finished."),
        Outcome.OVER_LIMIT: _("Deal %(number)d is past this round's number of deals."),
        Outcome.ONLINE: _("Deal %(number)d arrived while the table was playing online."),
    }
    sentence = sentences[entry.outcome]
    if not entry.succeeded:
        sentence += " " + _("Your entry is kept for the organizer, who decides whether it counts.")
    elif entry.deal and entry.deal.is_void:
        sentence = _("Deal %(number)d was saved, and has since been undone.")
    return sentence % {"number": entry.number}
