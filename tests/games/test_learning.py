"""The guided deal, a hint's reason, reviews and playing on."""

from random import Random

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from engine import Deal, Rules
from engine.bots import make_bot, review
from engine.bots.runners import Uncompiled
from games import guide
from games.models import Move, Review, Room
from games.selectors.positions import position
from games.services import reviews
from games.services.casual import lessons
from games.views.coach import coach_line, hinted_move
from league.models import Deal as LeagueDeal
from league.players.services.roster import replace_link
from peckingorder.celery import app
from tests.games.playing import Sitting, rigged_table
from tests.games.test_night_runs_itself import phone_of
from tests.games.test_practice import stranger
from tests.refusals import refused

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def uncompiled(monkeypatch):
    """So that no test depends on the compiler's cache."""
    monkeypatch.setattr(reviews.LOADER, "runner", Uncompiled)
    second_look = review.ROUGH.second_look._replace(chains=24)
    first_look = review.ROUGH.first_look._replace(chains=12)
    monkeypatch.setattr(
        review, "ROUGH", review.ROUGH._replace(first_look=first_look, second_look=second_look)
    )


def blundered(others=("3C 5C", "6C 7C")):
    """The second seat passes when its joker and then its 4 would go out first."""
    sitting = rigged_table("classic", others[0], "4C JK", others[1])
    sitting.moves("A play 3C, B pass")
    return sitting, sitting.finish_deal()


def reviewed(sitting, game, name="B"):
    reviews.ask_for_review(sitting.room, game, sitting.visitors[name])
    found = game.reviews.get(seat="ABC".index(name))
    reviews.write_review(found.pk)
    found.refresh_from_db()
    return found


@pytest.fixture
def queued(monkeypatch):
    ids = []
    monkeypatch.setattr(reviews, "enqueue", lambda task, review_id: ids.append(review_id))
    return ids


def test_following_the_guide_teaches_six_things_and_wins():
    ann = stranger("Ann")
    sitting = Sitting(lessons.start_guided_deal(ann), {"Ann": ann})
    assert lessons.start_guided_deal(ann) == sitting.room
    game, said = sitting.game, []
    while sitting.game == game:
        page = sitting.page("Ann")
        if page.view.my_turn:
            said.append(coach_line(page))
            sitting.move("Ann", str(hinted_move(page, page.view)))
        else:
            sitting.wait()
    lessons_in_order = ["3♣", "cheaply", "tap Pass", "A 2 is high", "6♦ 6♥", "hand is empty"]
    assert all(words in line for words, line in zip(lessons_in_order, said, strict=True))
    assert "you are President" in coach_line(sitting.page("Ann"))
    assert coach_line(sitting.page()) == ""


def test_the_guide_names_a_legal_move_whatever_was_done_before():
    rng, endings = Random(1), set()
    for _ in range(60):
        deal = Deal(Rules.preset(guide.EDITION), [hand.split() for hand in guide.HANDS])
        while not deal.over:
            view = deal.view(deal.turn)
            assert "%" not in guide.guidance(deal.view(0))
            if view.seat == 0:
                assert guide.guided_move(view) in view.legal_moves()
                deal.apply(0, rng.choice(view.legal_moves()))
            else:
                deal.apply(view.seat, make_bot("beginner").choose(view))
        endings.add(guide.guidance(deal.view(0)))
    assert len(endings) == 2


@pytest.mark.parametrize("answer", ["guide", "guide-decline", "practice"])
def test_the_guide_is_offered_until_it_is_answered_or_a_deal_is_played(client, answer):
    assert "Teach me" in client.get("/").text
    assert client.post(reverse(answer), follow=True).status_code == 200
    assert "Teach me" not in client.get("/").text


def test_declining_the_guide_stays_on_this_site(client):
    pages = ("/practice/", "//elsewhere.example/", "nonsense")
    landings = [client.post(reverse("guide-decline"), {"next": page}).url for page in pages]
    assert landings == ["/practice/", "/", "/"]


def test_a_hint_says_why():
    sitting = rigged_table("classic", "3C 5C", "4C", "6C 7C")
    sitting.move("A", "play 3C")
    hint = phone_of(sitting, "B").get(reverse("room-hint", args=[sitting.room_id])).json()
    assert (hint["cards"], hint["why"]) == (["4C"], "It empties your hand.")


def test_a_review_finds_the_blunder_whatever_the_others_held():
    first, second = reviewed(*blundered()), reviewed(*blundered(("3C 9D", "TD KS")))
    for found in (first, second):
        worst = found.mistakes[0]
        assert (worst["sequence"], worst["made"], worst["cost"] > 0.3) == (1, "pass", True)
    deals = [position(found.game) for found in (first, second)]
    seen = [review.mistakes(review.decisions(deal, [1]), 7, Uncompiled()) for deal in deals]
    assert seen[0] == seen[1] != []


def test_a_gap_that_fresh_worlds_do_not_confirm_is_not_flagged(monkeypatch):
    deal = Deal(Rules(), [["3C", "5C"], ["4C", "JK"], ["6C", "7C"]])
    deal.apply(0, "play 3C")
    deal.apply(1, "play JK")
    view, _ = judged = review.decisions(deal, [1])[0]
    best, *_, other = sorted(review.candidates(view, 3), key=lambda one: one.move != judged.made)
    unlucky = review._Suspect(2.0, view, made=best, better=other)
    monkeypatch.setattr(review, "_suspects", lambda *args: [unlucky])
    assert review.mistakes([judged], 1, Uncompiled()) == []


@pytest.mark.parametrize("by", [Move.By.CLOCK, Move.By.STAND_IN])
def test_moves_made_for_a_player_are_not_theirs(by):
    sitting, game = blundered()
    game.moves.filter(seat=1).update(by=by)
    found = reviewed(sitting, game)
    assert (found.decisions, found.mistakes, found.status) == (0, [], "done")


def test_only_the_seats_holder_gets_its_review_and_only_after_the_deal():
    sitting = rigged_table("classic", "3C 5C", "4C JK", "6C 7C")
    address = reverse("review", args=[sitting.room_id, sitting.game.pk])
    phone = phone_of(sitting, "B")
    assert phone.post(address).status_code == 404
    sitting.moves("A play 3C, B pass")
    game = sitting.finish_deal()
    phone.post(address)
    reviews.write_review(game.reviews.get(seat=1).pk)
    assert "Play on from here" in phone.get(address).text
    assert "Play on from here" not in phone_of(sitting, "A").get(address).text
    another_browser = Client()
    another_browser.get(reverse("player-link", args=[sitting.player("B").token]))
    replace_link(sitting.player("B"), actor=None)
    for outsider in (Client(), another_browser, phone):
        assert outsider.get(address).status_code == outsider.post(address).status_code == 409
    assert game.reviews.count() == 1


def test_a_review_is_queued_once_found_if_lost_and_kept(queued, monkeypatch):
    sitting, game = blundered()
    for _ in range(2):
        reviews.ask_for_review(sitting.room, game, sitting.visitors["B"])
        reviews.queue_lost_reviews()
    assert len(queued) == 1
    game.reviews.update(queued_at=timezone.now() - 2 * reviews.OVERDUE)
    reviews.queue_lost_reviews()
    reviews.queue_lost_reviews()
    assert len(queued) == 2
    game.reviews.update(status=Review.Status.DONE, decisions=99)
    assert (reviewed(sitting, game).decisions, len(queued)) == (99, 2)
    assert app.amqp.router.route({}, reviews.TASK)["queue"].name == "heavy"


def test_strangers_reviews_are_queued_a_few_at_a_time(queued, monkeypatch):
    monkeypatch.setattr(reviews, "STRANGERS_AT_A_TIME", 1)
    sitting, game = blundered()
    Room.objects.update(is_for_strangers=True)
    for visitor in sitting.visitors.values():
        reviews.ask_for_review(sitting.room, game, visitor)
    assert len(queued) == 1
    game.reviews.update(queued_at=timezone.now() - 2 * reviews.OVERDUE)
    for _ in range(3):
        reviews.queue_lost_reviews()
    assert sorted(queued[1:]) == [one.pk for one in game.reviews.all()]


def test_a_review_that_failed_or_was_rough_can_be_asked_for_again(monkeypatch):
    sitting, game = blundered()
    with monkeypatch.context() as broken:
        broken.setattr(reviews, "mistakes", None)
        assert reviewed(sitting, game).status == "failed"
    assert reviewed(sitting, game).status == "rough"
    reviews.ask_for_review(sitting.room, game, sitting.visitors["B"])
    assert game.reviews.get().status == "waiting"


def test_playing_on_starts_from_that_turn_and_counts_nowhere():
    sitting, game = blundered()
    better, bo = reviewed(sitting, game).mistakes[0]["better"], sitting.visitors["B"]
    with refused("not_in_review"):
        lessons.play_on(sitting.room, game, bo, 0)
    with refused("not_in_review"):
        lessons.play_on(sitting.room, game, sitting.visitors["A"], 1)
    again = Sitting(lessons.play_on(sitting.room, game, bo, 1), {"B": bo})
    assert lessons.play_on(sitting.room, game, bo, 1) == again.room
    page = again.page("B")
    assert page.view == position(game, 1).view(1)
    assert [bool(sitter.bot_level) for sitter in page.dealt_in] == [True, False, True]
    assert str(hinted_move(page, page.view)) == better
    assert "back at that turn" in coach_line(page)
    replayed = again.game
    again.moves("B play JK, B play 4C")
    while again.game == replayed:
        again.wait()
    replayed.refresh_from_db()
    assert replayed.finish_order[0] == 1
    assert (LeagueDeal.objects.count(), Room.objects.count()) == (1, 2)
