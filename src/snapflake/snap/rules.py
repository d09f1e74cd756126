"""The settings of a game of Irish Snap."""

from dataclasses import dataclass, replace
from functools import cached_property

from snapflake._support.checks import one_of, whole_number, yes_or_no
from snapflake._support.wording import in_words
from snapflake.snap.cards import check_deck_size
from snapflake.snap.house_rules import House, HouseRule

ENDINGS = ("first_out", "one_loser")
PICK_UPS = ("under", "shuffle")
LEFTOVERS = ("deal", "set_aside")
TWO_DECKS_FROM = 7
SNAPS = ("call_only", "pair_only", "both")


@dataclass(frozen=True, init=False)
class Rules:
    """Who plays, with which deck, and how the open points are settled.

    Args:
        players: Three or more or, as a variant, two.
        ending: "first_out" or "one_loser".
        pick_up: A pile goes "under" the hand as it lies, or is given a "shuffle" first.
        leftovers: "deal" the cards that do not go round equally, or "set_aside".
        ranks: How many ranks the deck has.
        copies: The cards of each rank. Left alone it is 4, or 8 from seven players up.
        house_rule: One more kind of snap: "sandwich", "jacks", "ten", or a function such as
            `lambda pile, call: pile[-1] == 12`.
        calls: False is a variant with no call snap, as in ordinary Snap.
        pairs: False is a variant with no pair snap.

    >>> Rules(players=7).cards
    104
    >>> Rules(house_rule="jacks").kinds_of_snap
    ('call_only', 'pair_only', 'both', 'house')
    >>> Rules(players=2, calls=False).variant
    'two players and no call snap'
    """

    players: int
    ending: str
    pick_up: str
    leftovers: str
    ranks: int
    copies: int
    house_rule: str | HouseRule | None  # as it was given
    calls: bool
    pairs: bool

    def __init__(
        self,
        players: int = 4,
        ending: str = "first_out",
        pick_up: str = "under",
        leftovers: str = "deal",
        ranks: int = 13,
        copies: int | None = None,
        house_rule: str | HouseRule | None = None,
        *,
        calls: bool = True,
        pairs: bool = True,
    ) -> None:
        players = whole_number("players", players, 2)
        calls, pairs = check_snaps(calls, pairs)
        if copies is None:
            copies = 8 if players >= TWO_DECKS_FROM else 4
        ranks, copies = check_deck_size(ranks, copies)
        if players > ranks * copies:
            raise ValueError(f"{ranks * copies} cards are too few for {players} players.")
        vars(self).update(  # the way into a frozen dataclass
            players=players,
            ending=one_of("ending", ending, ENDINGS),
            pick_up=one_of("pick_up", pick_up, PICK_UPS),
            leftovers=one_of("leftovers", leftovers, LEFTOVERS),
            ranks=ranks,
            copies=copies,
            house_rule=house_rule,
            calls=calls,
            pairs=pairs,
        )
        _ = self.house  # refuses a bad one now

    @cached_property
    def house(self) -> House | None:
        """The house rule with its `name` and `description`, if there is one."""
        return None if self.house_rule is None else House(self.house_rule)

    @property
    def has_own_rule(self) -> bool:
        """Is there a house rule that was given as a function, and not by name?"""
        return self.house is not None and not self.house.is_named

    @cached_property
    def usual(self) -> "Rules":
        """The same table without its house rule."""
        return replace(self, house_rule=None)

    @property
    def variant(self) -> str:
        """How the game differs from the published one, apart from any house rule, or ""."""
        two = ["two players"] if self.players == 2 else []
        changes = two + snaps_left_out(self.calls, self.pairs)
        return in_words(changes) if changes else ""

    @property
    def name(self) -> str:
        """The game and its table, such as "Irish Snap, 4 players"."""
        game = "A variant of Irish Snap" if self.variant else "Irish Snap"
        return ", ".join([game, f"{self.players} players", *snaps_left_out(self.calls, self.pairs)])

    @property
    def title(self) -> str:
        """The game in a line, to head its results."""
        title = f"{self.name}, {self.cards} cards, {self.ending}"
        return f"{title}, with the {self.house}" if self.house else title

    @property
    def kinds_of_snap(self) -> tuple[str, ...]:
        """The names under which this table's snaps are counted."""
        return (*SNAPS, "house") if self.house else SNAPS

    @property
    def possible_snaps(self) -> tuple[str, ...]:
        """Those of them that this variant leaves in."""
        is_in = {
            "call_only": self.calls,
            "pair_only": self.pairs,
            "both": self.calls and self.pairs,
        }
        return tuple(kind for kind in self.kinds_of_snap if is_in.get(kind, True))

    @property
    def can_be_drawn(self) -> bool:
        """With no call snap, nobody can play on once every card is in the pile."""
        return self.ending == "one_loser" and not self.calls

    @property
    def cards(self) -> int:
        """The size of the deck."""
        return self.ranks * self.copies

    @property
    def cards_in_play(self) -> int:
        """The cards that are dealt."""
        return self.cards - (self.cards % self.players if self.leftovers == "set_aside" else 0)


def check_snaps(calls: bool, pairs: bool) -> tuple[bool, bool]:
    """Whether the call snap counts, and whether the pair snap does."""
    return yes_or_no("calls", calls), yes_or_no("pairs", pairs)


def snaps_left_out(calls: bool, pairs: bool) -> list[str]:
    """In words, the published snaps that a variant goes without."""
    return [f"no {kind} snap" for kind, is_in in [("call", calls), ("pair", pairs)] if not is_in]


def check_rules(rules: Rules | None) -> Rules:
    """The rules given, or the usual ones."""
    if rules is not None and not isinstance(rules, Rules):
        raise ValueError(f"rules must look like snap.Rules(players=4), not {rules!r}.")
    return rules or Rules()
