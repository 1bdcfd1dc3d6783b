"""How far a crowd's fetches are spread."""

from league.live.audience import FEW, LONGEST_SPREAD_MS, MS_PER_SOCKET, Audience


def audience_of(**listeners):
    audience = Audience()
    for topic, count in listeners.items():
        for _ in range(count):
            audience.join(topic)
    return audience


def test_crowds_count_together_and_never_slow_a_small_club():
    audience = audience_of(club=FEW, big=FEW + 100, bigger=FEW + 200)
    assert audience.spread_ms("club") == 0
    assert audience.spread_ms("big") == audience.spread_ms("bigger") == 300 * MS_PER_SOCKET


def test_a_crowd_that_has_left_is_forgotten():
    audience = audience_of(gone=5000, here=FEW + 1)
    assert audience.spread_ms("here") == LONGEST_SPREAD_MS
    for _ in range(5000):
        audience.leave("gone")
    assert (audience.spread_ms("gone"), audience.spread_ms("here")) == (0, MS_PER_SOCKET)
