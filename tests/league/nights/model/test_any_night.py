"""Whatever people do at a night, and in whatever order, the points follow what was played.

For a longer search, set MODEL_NIGHTS to a number of nights and MODEL_SEED to any number.
With `-s` it prints how often each thing happened.
"""

import os
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import transaction
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.league.nights.model import checks
from tests.league.nights.model.evening import Evening

SETTINGS = settings(
    max_examples=int(os.environ.get("MODEL_NIGHTS", 6)),
    stateful_step_count=6,
    database=None,
    deadline=None,
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)
DOORS_OPEN = datetime(2026, 1, 15, 19, tzinfo=UTC)

people = st.integers(0, 5)
scorers = st.sampled_from(["Ann", "Bob"])
mostly_bob = st.sampled_from(["Bob", "Bob", "Bob", "Ann"])
some_scorers = st.sampled_from([("Ann",), ("Bob",), ("Ann", "Bob"), ("Bob", "Ann")])
paces = st.none() | st.permutations(range(6))
tellers = st.none() | scorers
# The machine's methods, each with its arguments. Some are listed twice to make them likelier.
ACTS = [
    ("arrive", people),
    ("sit_down", people, tellers),
    ("sit_down", people, st.none()),
    ("leave", people, tellers),
    ("tap", paces, some_scorers),
    ("finish", paces, some_scorers),
    ("save", scorers, st.booleans(), st.booleans()),
    ("undo", scorers),
    ("void", st.sampled_from([-1, 0, 1])),
    ("decide",),
    ("disconnect", mostly_bob),
    ("disconnect", st.just("Bob")),
    ("reconnect", scorers),
    ("lose_reply", mostly_bob),
    ("get_only_the_page", mostly_bob),
    ("start", st.just(0) | people, st.booleans()),
    ("take_back",),
    ("close_or_reopen",),
]
acts = st.lists(st.one_of(st.tuples(st.just(name), *rest) for name, *rest in ACTS), max_size=3)


class AnyNight(RuleBasedStateMachine):
    def __init__(self, edition, seen):
        super().__init__()
        self.edition, self.seen = edition, seen
        self.is_sound = False
        self.cleanup = ExitStack()
        self.clock = self.cleanup.enter_context(time_machine.travel(DOORS_OPEN, tick=False))
        self.cleanup.enter_context(transaction.atomic())
        self.cleanup.callback(transaction.set_rollback, True)

    @initialize(head_count=st.integers(4, 5), limit=st.sampled_from([None, 4]), away=st.booleans())
    def begin(self, head_count, limit, away):
        self.evening = evening = Evening(self.clock, self.edition, limit)
        self.phones = evening.phones
        evening.begin(5 if self.edition == "poker" else head_count)
        if away:
            evening.disconnect(self.phones["Bob"])

    # There is one rule because Hypothesis switches rules off at random, which left most nights
    # without a deal. The acts around it include each step of a deal, so any order can come up.
    @rule(
        before=acts,
        pace=paces,
        by=some_scorers,
        in_play=acts,
        carries_over=st.booleans(),
        slips=st.booleans(),
        between_saves=acts,
    )
    def play_a_deal(self, before, pace, by, in_play, carries_over, slips, between_saves):
        self.do(before)
        self.night.fill_table()
        self.tap(pace, by[:1])
        self.do(in_play)
        self.night.finish([self.phones[name] for name in by])
        self.save(by[0], carries_over, slips)
        self.do(between_saves)
        self.night.save_finished()

    def do(self, acts):
        for name, *arguments in acts:
            getattr(self, name)(*arguments)

    @property
    def night(self):
        """Each act takes a moment. After one that fails, the night is not played to its end."""
        self.is_sound = False
        self.clock.shift(timedelta(seconds=1))
        return self.evening

    def one_of(self, index, but):
        others = [one for one in self.evening.people if one not in but] or self.evening.people
        return others[index % len(others)]

    def arrive(self, who):
        self.night.arrive(self.one_of(who, but=self.evening.record.present))

    def sit_down(self, who, told_by):
        player = self.one_of(who, but=self.evening.record.seated)
        self.night.sit_down(player, self.phones.get(told_by))

    def leave(self, who, told_by):
        self.night.leave(self.evening.people[who], self.phones.get(told_by))

    def tap(self, pace, by):
        self.night.deal(pace)
        for name in by:
            self.night.tap(self.phones[name])

    def finish(self, pace, by):
        self.night.deal(pace)
        self.night.finish([self.phones[name] for name in by])

    def save(self, by, carries_over, slips):
        self.night.save(self.phones[by], carries_over=carries_over, slips=slips)

    def undo(self, by):
        self.night.undo(self.phones[by])

    def void(self, which):
        self.night.void(which)

    def decide(self):
        self.night.decide_all()

    def disconnect(self, by):
        self.night.disconnect(self.phones[by])

    def reconnect(self, by):
        self.night.reconnect(self.phones[by])

    def lose_reply(self, by):
        self.night.lose_reply(self.phones[by])

    def get_only_the_page(self, by):
        self.phones[by].refresh()

    def start(self, shift, redraws):
        self.night.start(shift, redraws=redraws)

    def take_back(self):
        self.night.take_back()

    def close_or_reopen(self):
        self.night.close_or_reopen()

    @invariant()
    def nothing_is_stored_twice(self):
        checks.nothing_is_stored_twice(self.evening)
        self.is_sound = True

    def teardown(self):
        with self.cleanup:
            if self.is_sound:
                self.end_the_night()

    def end_the_night(self):
        evening = self.night
        evening.finish([])
        evening.save_finished()
        for phone in self.phones.values():
            evening.reconnect(phone)
        checks.nothing_else_counts(evening)
        checks.nothing_is_lost(evening)
        checks.standings_match(evening)

        evening.decide_all()
        while evening.organizer.entries().waiting():
            evening.start_again()
            evening.decide_all()
        checks.nothing_else_counts(evening)
        checks.everything_is_stored(evening)
        checks.standings_match(evening)

        self.seen.update(f"entry {entry.outcome}" for entry in evening.organizer.entries())
        self.seen.update(evening.seen, nights=1)


@pytest.mark.parametrize("edition", ["classic", "poker"])
def test_the_points_follow_what_was_played(db, edition):
    seen = Counter()
    nights = seed(int(os.environ.get("MODEL_SEED", 1)))(lambda: AnyNight(edition, seen))
    run_state_machine_as_test(nights, settings=SETTINGS)
    print(dict(sorted(seen.items())))
