"""Forces two writes into their worst order, and takes their protections out."""

import inspect
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from django.db import connection

from league.core.refusals import Refusal

PATIENCE_SECONDS = 60
FIRST_WRITE = r"(INSERT|UPDATE|DELETE)"
# On SQLite the lock comes with the transaction.
TAKING_THE_LOCK = r"BEGIN|SELECT .* FOR NO KEY UPDATE"


def race(first, second, *, at=FIRST_WRITE, locks=True):
    """Holds `first` before the SQL `at`, until `second` has finished or is waiting for its lock.

    Returns what each returned, or the code of its refusal.
    """
    held, released, waiting = Event(), Event(), Event()
    holder = {}

    def hold(execute, sql, *rest):
        if not held.is_set() and re.match(at, sql):
            holder["in_transaction"] = connection.in_atomic_block
            if connection.vendor == "postgresql":
                holder["pid"] = connection.connection.info.backend_pid
            held.set()
            assert released.wait(PATIENCE_SECONDS)
        return execute(sql, *rest)

    def notice_waiting(sql):
        # While another transaction is open, SQLite lets neither of these through.
        if holder["in_transaction"] and sql in ("BEGIN IMMEDIATE", "COMMIT"):
            waiting.set()

    def run_first():
        with connection.execute_wrapper(hold):
            return first()

    def run_second():
        if connection.vendor == "sqlite":
            connection.connection.set_trace_callback(notice_waiting)
        return second()

    with ThreadPoolExecutor(2) as threads:
        try:
            leader = threads.submit(_on_own_connection, run_first, locks)
            _wait_until(lambda: held.is_set() or leader.done())
            assert held.is_set(), f"It never came to {at}, and gave {leader.result()}."
            chaser = threads.submit(_on_own_connection, run_second, locks)
            _wait_until(lambda: chaser.done() or waiting.is_set() or _is_blocking(holder))
        finally:
            released.set()
    return leader.result(), chaser.result()


def _on_own_connection(write, locks):
    with closing(connection):
        connection.ensure_connection()
        if not locks:
            connection.features.has_select_for_update = False
            connection.transaction_mode = "DEFERRED"
        try:
            return write()
        except Refusal as refusal:
            return refusal.code


def _is_blocking(holder):
    if "pid" not in holder:
        return False
    with connection.cursor() as cursor:
        blocked = "SELECT 1 FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
        cursor.execute(blocked, [holder["pid"]])
        return cursor.rowcount > 0


def _wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.005)


def rewrite(monkeypatch, function, old, new):
    """For one test, `function` runs with `new` in place of `old`."""
    source, made = inspect.getsource(function), {}
    assert source.count(old) == 1
    exec(source.replace(old, new), function.__globals__, made)
    monkeypatch.setattr(function, "__code__", made[function.__name__].__code__)
