"""Holds the site to the record."""

from collections import Counter


def nothing_is_stored_twice(evening):
    times = Counter(evening.real_deals().values())
    twice = [deal for deal in times if times[deal] > 1]
    assert not twice, f"{twice} counts twice"


def nothing_else_counts(evening):
    """Every stored deal was played, by those people in that order, and is stored once."""
    real = evening.real_deals()
    assert list(real) == list(evening.organizer.deals())
    for stored, deal in real.items():
        assert deal is not None, f"{stored} was undone on its phone, and counts"
        assert not deal.is_void, f"{deal} counts"
        assert stored.order() == deal.order, f"{deal} is stored as {stored.order()}"
    nothing_is_stored_twice(evening)


def nothing_is_lost(evening):
    """Every deal that was played is stored, or waits for the organizer as it was played."""
    found = list(evening.real_deals().values())
    for entry in evening.organizer.entries().waiting():
        deal = evening.meant[entry.key]
        if deal and entry.order == deal.order:
            found.append(deal)
    lost = [deal for deal in evening.record.counting() if deal not in found]
    assert not lost, f"{lost} is neither stored nor waiting"


def standings_match(evening):
    """They count the deals that are stored, and none of those that wait."""
    real, record = evening.real_deals(), evening.record
    shown, counted = evening.organizer.standings(), record.standings(real.values())
    for stored, deal in real.items():
        sheet = record.rounds[stored.table.round.number - 1]
        # Undecidable: who sat out a deal that was played in one round and saved in another.
        if sheet is not deal.seating:
            for sitter in sheet.sitters + (deal.seating.sitters if deal.seating else []):
                shown.pop(sitter, None)
                counted.pop(sitter, None)
    assert shown == counted, f"The standings are {shown}, and the count is {counted}"


def everything_is_stored(evening):
    assert not evening.organizer.entries().waiting()
    stored = sorted(deal.order() for deal in evening.organizer.deals())
    assert stored == sorted(deal.order for deal in evening.record.counting())
