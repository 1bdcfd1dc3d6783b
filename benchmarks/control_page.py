"""Times drawing the control page of 50 tables: whole, and what is pushed after one deal.

Run as `python -m benchmarks.control_page`. It works on SQLite, in a folder that it throws away.
"""

from statistics import median
from time import thread_time

from benchmarks.public_pages import scratch_site

TABLES, SAMPLES = 50, 15


def measure() -> None:
    from benchmarks.load.evening import club_evening
    from league.deals.services.recording import record_deal
    from league.live.feeds import News
    from league.live.identity import Identity
    from league.live.sockets import page_request
    from league.models import Round
    from league.nights.views.control_page import ControlFeed
    from league.seating.selectors.tables import next_deal

    organizer = club_evening(0, watchers=0, real_tables=TABLES, online_tables=0)[0]
    feed = ControlFeed(page_request({"headers": [(b"host", b"127.0.0.1")]}, organizer["page"]))
    reader = Identity(organizer["session"])
    whole, part = [], []
    for table in Round.objects.get(status=Round.Status.PLAYING).tables.all()[:SAMPLES]:
        for times, news in ((whole, News(is_general=True)), (part, News({table.pk}))):
            record_deal(table, [one.pk for one in next_deal(table).players], None, actor=None)
            started = thread_time()
            (message,) = feed.draw([reader], news)[reader]
            times.append((thread_time() - started, len(message.deflated or message.text)))
    for name, times in (("The whole page", whole), ("After one deal", part)):
        seconds, size = map(median, zip(*times, strict=True))
        print(f"{name}: {1000 * seconds:.0f} ms of CPU, {size:,.0f} bytes sent")
    print(f"Ratio: {median(whole)[0] / median(part)[0]:.1f}")


def main() -> None:
    with scratch_site():
        measure()


if __name__ == "__main__":
    main()
