"""Älska Snö: play it, simulate it, write strategies for it, and work out its odds."""

from snapflake.snow import odds
from snapflake.snow.endings import play_on
from snapflake.snow.game import Game, play
from snapflake.snow.results import summary, wins_by_shape
from snapflake.snow.rules import Rules
from snapflake.snow.simulation import deals, game_of, simulate
from snapflake.snow.strategies import Blocker, Greedy, Random, StrategyError
from snapflake.snow.tournaments import tournament
from snapflake.snow.view import View

__all__ = [
    "Blocker",
    "Game",
    "Greedy",
    "Random",
    "Rules",
    "StrategyError",
    "View",
    "deals",
    "game_of",
    "odds",
    "play",
    "play_on",
    "simulate",
    "summary",
    "tournament",
    "wins_by_shape",
]
