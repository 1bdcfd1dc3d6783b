"""A finished deal: stepping through it with every hand open, and downloading its record."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from engine import record
from games.models import Game, Room
from games.selectors.positions import fates, finished_deal
from games.selectors.results import Result
from games.selectors.rooms import dealt_in, finished_games
from games.views.base import watched_room
from games.views.calls import Calls, in_force
from games.views.commentary import Commentary, remarks
from games.views.scene import pile_of, weakest_first
from league.models import Deal


def _finished_game(request: HttpRequest, room_id: int, game_id: int) -> tuple[Room, Game]:
    room = watched_room(request, room_id)
    return room, get_object_or_404(finished_games(room), pk=game_id)


@require_safe
def replay(request: HttpRequest, room_id: int, game_id: int) -> HttpResponse:
    room, game = _finished_game(request, room_id, game_id)
    whole = finished_deal(game)
    moves = whole.moves
    steps = {str(step): step for step in range(len(moves) + 1)}
    step = steps.get(request.GET.get("step", ""), 0)
    before, deal = (
        record.replay(whole.rules, whole.dealt, whole.ranking, moves[:made])
        for made in (max(step - 1, 0), step)
    )
    plates = [seat.nameplate for seat in dealt_in(game)]
    names = [str(plate) for plate in plates]
    public, views = deal.view(None), [deal.view(seat) for seat in range(len(names))]
    # Whoever an event is about saw its cards.
    events = [views[event.seat].log[index] for index, event in enumerate(public.log)]
    latest = list(remarks(events, whole.rules))[len(before.view(None).log) if step else 0 :]
    words = Commentary(None, tuple(names))
    roles, sunk = public.roles or [None] * len(names), fates(public)
    in_match = finished_games(room).filter(match_number=game.match_number)
    context = {
        "room": room,
        "season": room.season,
        "game": game,
        "step": step,
        "steps": len(moves),
        "view": public,
        "pile": pile_of(public, words),
        "lines": [words.line(remark) for remark in latest],
        "calls": Calls(in_force(public.state), news=""),
        "hands": [
            (
                plates[seat],
                seen,
                weakest_first(seen),
                roles[seat],
                seen.places[seat],
                sunk.get(seat),
            )
            for seat, seen in enumerate(views)
        ],
        "result": Result(room, game),
        "earlier": in_match.filter(pk__lt=game.pk).last(),
        "later": in_match.filter(pk__gt=game.pk).first(),
    }
    return render(request, "games/replay.html", context)


@require_safe
def download(request: HttpRequest, room_id: int, game_id: int) -> HttpResponse:
    game = _finished_game(request, room_id, game_id)[1]
    disposition = content_disposition_header(True, f"deal-{game.pk}.json")
    return HttpResponse(
        record.save_deal(finished_deal(game)),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


@require_safe
def replay_of_deal(request: HttpRequest, deal_id: int) -> HttpResponse:
    """The league's pages know a deal, and nothing of its game."""
    game = get_object_or_404(Game.objects.filter(deal__in=Deal.objects.filter(pk=deal_id)))
    return redirect("replay", watched_room(request, game.room_id).pk, game.pk)
