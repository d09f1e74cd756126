"""What lesson 1 and its exercises both use."""

from snapflake.chance import Distribution
from snapflake.snap.cards import new_deck

CALL_CHANCE = Distribution(new_deck())[1]
