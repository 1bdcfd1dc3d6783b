"""The guided deal's offer, a deal's review, and playing on from it."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from engine.bots.review import Mistake
from engine.cards import Cards
from engine.view import View
from games.access import Visitor, remember_practice_link
from games.models import Game, Review, Room
from games.selectors.positions import position
from games.selectors.reviews import mistakes_in, require_reviewed_seat
from games.selectors.rooms import dealt_in, finished_games
from games.services import reviews
from games.services.casual import lessons
from games.views.advice import move_in_words, why
from games.views.base import watched_room
from games.views.calls import in_force
from games.views.names import known_name
from games.views.scene import weakest_first
from games.words import prompt_of
from league.core.refusals import Refusal
from league.core.web.refusals import refusal_as_message

GUIDE_ANSWERED = "guide_answered"


@dataclass(frozen=True)
class Turn:
    """A mistake, with what its player saw."""

    mistake: Mistake
    view: View
    hand: Cards
    # Each with the number of cards held.
    rivals: list[tuple[str, int]]
    in_force: tuple[str, ...]
    prompt: str
    made: str
    better: str
    why: str


@require_POST
def start_guide(request: HttpRequest) -> HttpResponse:
    with refusal_as_message(request), Visitor.sitting_down(request) as visitor:
        room = lessons.start_guided_deal(visitor, known_name(request))
        request.session[GUIDE_ANSWERED] = True
        return _enter(request, room)
    return redirect("home")


@require_POST
def decline_guide(request: HttpRequest) -> HttpResponse:
    request.session[GUIDE_ANSWERED] = True
    page = request.POST.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return HttpResponseRedirect(page) if is_ours else redirect("home")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, room_id: int, game_id: int) -> HttpResponse:
    room, visitor = watched_room(request, room_id), Visitor.of(request)
    game = get_object_or_404(finished_games(room), pk=game_id)
    context: dict[str, object] = {"room": room, "game": game}
    try:
        if request.method == "POST":
            reviews.ask_for_review(room, game, visitor)
            return redirect("review", room.pk, game.pk)
        seat = require_reviewed_seat(room, game, visitor)
    except Refusal as refusal:
        return render(request, "games/review.html", context | {"refusal": refusal}, status=409)
    if found := game.reviews.filter(seat=seat).first():
        context |= {"review": found, "turns": _turns(game, found)}
    return render(request, "games/review.html", context)


@require_POST
def play_on(request: HttpRequest, room_id: int, game_id: int, sequence: int) -> HttpResponse:
    room = watched_room(request, room_id)
    game = get_object_or_404(finished_games(room), pk=game_id)
    with refusal_as_message(request):
        visitor, name = Visitor.of(request), known_name(request)
        return _enter(request, lessons.play_on(room, game, visitor, sequence, name))
    return redirect("review", room.pk, game.pk)


def _enter(request: HttpRequest, room: Room) -> HttpResponse:
    remember_practice_link(request.session, room)
    return redirect("room", room.pk)


def _turns(game: Game, review: Review) -> list[Turn]:
    if review.status not in (Review.Status.DONE, Review.Status.ROUGH):
        return []
    names = [str(seat) for seat in dealt_in(game)]
    return [
        _turn(one, position(game, one.sequence).view(review.seat), review.seat, names)
        for one in mistakes_in(review)
    ]


def _turn(mistake: Mistake, view: View, seat: int, names: list[str]) -> Turn:
    clockwise = [(seat + step) % view.players for step in range(1, view.players)]
    return Turn(
        mistake=mistake,
        view=view,
        hand=tuple(weakest_first(view)),
        rivals=[(names[other], view.counts[other]) for other in clockwise if view.counts[other]],
        in_force=in_force(view.state),
        prompt=prompt_of(view),
        made=move_in_words(mistake.made),
        better=move_in_words(mistake.better),
        why=why(view, mistake.better),
    )
