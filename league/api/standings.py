"""Standings and ratings, which come whole and not in pages."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import InLeague
from league.api.bodies import NamedPlayer, Points, Shape
from league.ratings.selectors.ratings import league_ratings, ratings_are_behind
from league.standings.selectors.rows import night_rows, season_rows


class StandingSerializer(Shape):
    rank = serializers.IntegerField(
        source="line.rank",
        allow_null=True,
        help_text="Shared by tied players (1, 2, 2, 4); null if unranked.",
    )
    player_id = serializers.IntegerField(source="player.pk")
    player = serializers.CharField(source="player.name", help_text="The player's name.")
    score = Points(source="line.score")
    deals = serializers.IntegerField(source="line.deals")
    presidencies = serializers.IntegerField(source="line.presidencies")
    last_places = serializers.IntegerField(source="line.last_places")


class Cached(Shape):
    is_behind = serializers.BooleanField(
        help_text="True while a change to the results has yet to be counted. Ask again shortly."
    )


class StandingsSerializer(Cached):
    standings = StandingSerializer(many=True, help_text="From top to bottom.")


class RatingSerializer(NamedPlayer):
    rating = serializers.FloatField()
    uncertainty = serializers.FloatField(help_text="In rating points.")
    deals = serializers.IntegerField()
    provisional = serializers.BooleanField(help_text="It rests on few deals so far.")


class RatingsSerializer(Cached):
    ratings = RatingSerializer(many=True, help_text="The people who have played, best first.")


class SeasonStandings(InLeague):
    serializer_class = StandingsSerializer

    @extend_schema(operation_id="get_season_standings", summary="Read a season's standings")
    def get(self, request: Request, league: str, season: str) -> Response:
        is_behind = self.season.standings_are_behind
        return self.answer({"is_behind": is_behind, "standings": season_rows(self.season)})


class NightStandings(InLeague):
    serializer_class = StandingsSerializer

    @extend_schema(operation_id="get_night_standings", summary="Read one night's ranking")
    def get(self, request: Request, league: str, night_id: int) -> Response:
        return self.answer({"is_behind": False, "standings": night_rows(self.night)})


class Ratings(InLeague):
    serializer_class = RatingsSerializer

    @extend_schema(operation_id="get_ratings", summary="Read the league's ratings")
    def get(self, request: Request, league: str) -> Response:
        is_behind = ratings_are_behind(self.league)
        return self.answer({"is_behind": is_behind, "ratings": league_ratings(self.league)})
