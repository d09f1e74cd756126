"""Irish Snap: play it, simulate it, and work out its odds."""

from snapflake.snap import odds
from snapflake.snap.faults import HouseRuleError
from snapflake.snap.game import Game, play
from snapflake.snap.house_rules import HOUSE_RULES
from snapflake.snap.results import summary
from snapflake.snap.rules import Rules
from snapflake.snap.simulation import game_of, simulate, straight_deals
from snapflake.snap.slaps import EvenSlaps, Reflex, ScriptedSlaps, TimedSlaps

__all__ = [
    "HOUSE_RULES",
    "EvenSlaps",
    "Game",
    "HouseRuleError",
    "Reflex",
    "Rules",
    "ScriptedSlaps",
    "TimedSlaps",
    "game_of",
    "odds",
    "play",
    "simulate",
    "straight_deals",
    "summary",
]
