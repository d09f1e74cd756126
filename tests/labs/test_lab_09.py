import pytest

from snapflake import snow
from tests.labs.every_lab import EveryLab

PLAY_ON = "snow.play_on(view, BLOCKERS, seed, choice=card)"
SAFE = "cards = prefer(cards, lambda card: card not in view.next_wanted)"
SPARE = "cards = prefer(cards, lambda card: card not in view.wanted)"
ALIVE = "cards = prefer(cards, lambda card: not loses_at_once(card, view))"
TWICE = "cards = prefer(cards, lambda card: view.hand.count(card) > 1)"


def preferring(*preferences):
    return "\n".join(["cards = view.hand", *preferences, "return cards"])


class TestLab(EveryLab):
    number = 9
    right = {
        "wins": [f"game = {PLAY_ON}\nreturn int(list(game.winners) == [view.seat])"],
        "endings": [
            """
            rows = [{c: float(wins(view, c, seed)) for c in sorted(view.hand)} for seed in seeds]
            return pd.DataFrame(rows, index=seeds)
            """
        ],
        "standard_error": ["return column.sem()", "return np.std(column) / len(column) ** 0.5"],
        "gap": ["return [one.mean() - other.mean(), (other - one).sem()]"],
        "look_ahead": ["return max(view.hand, key=lambda c: sum(wins(view, c, s) for s in seeds))"],
        "believed": ["return 1 - snow.odds.next_card(view)['unwanted']"],
        "in_truth": ["return np.isin(pile, wanted).mean()"],
        "loses_at_once": [
            "return len(view.next_wanted) == 1 and view.next_wanted[0] == card in view.next_known"
        ],
        "my_throws": [
            preferring(ALIVE, SPARE, SAFE, TWICE, "cards = sorted(set(cards))"),
            """
            def harm(c):
                wanted = c in view.wanted, c in view.next_wanted
                return loses_at_once(c, view), *wanted, -view.hand.count(c)
            return [c for c in view.hand if harm(c) == min(map(harm, view.hand))]
            """,
        ],
        "score": ["return games.winner.map({seat: 1, 1 - seat: 0}).fillna(0.5)"],
    }
    wrong = {
        "wins": [
            (f"return view.seat in {PLAY_ON}.winners", "winners are [0, 1]"),
            (f"return {PLAY_ON}.winners == (0,)", "view.seat"),
            ("return snow.play_on(view, BLOCKERS, seed).winners == (view.seat,)", "Seat 1 throws"),
        ],
        "endings": [
            ("return {c: [int(wins(view, c, s)) for s in seeds] for c in view.hand}", "not a dict"),
            (
                "return pd.DataFrame({c: [wins(view, c, s) for s in seeds] for c in view.hand})",
                "use 1 and 0",
            ),
            (
                "table = {c: [wins(view, c, s + ord(c)) for s in seeds] for c in view.hand}\n"
                "return pd.DataFrame(table).astype(int)",
                "one seed for every card",
            ),
        ],
        "standard_error": [
            ("return column.std()", "square root"),
            ("return column.std() / len(column)", "square root"),
            ("p = column.mean()\nreturn (abs(p * (1 - p)) / len(column)) ** 0.5", "10,000 numbers"),
        ],
        "gap": [
            ("return (one - other).mean(), np.hypot(one.sem(), other.sem())", "row by row"),
            ("return (one - other).abs().mean(), (one - other).sem()", "expected -0.5"),
        ],
        "look_ahead": [
            ("return endings(view, seeds).sum().idxmin()", "most wins"),
            ("return endings(view, seeds).sum().max()", "Return the card"),
            ("return max(view.hand)", "a thrown G"),
        ],
        "believed": [
            ("return sum(view.unseen[c] for c in view.wanted) / view.unseen.total()", "once"),
            ("return sum(view.unseen[c] for c in {*view.wanted}) / view.pile_size", "other hand"),
            ("return sum(view.unseen[c] for c in {*view.wanted}) / len(view.unseen)", "snowflakes"),
        ],
        "in_truth": [
            ("return sum(pile.count(card) for card in wanted) / len(pile)", "a card once"),
            ("return len({*wanted} & {*pile}) / len(pile)", "every copy"),
        ],
        "loses_at_once": [
            ("return card in view.next_wanted and card in view.next_known", "they want DE"),
            ("return view.next_wanted == (card,)", "no known card"),
            ("return {*view.next_wanted} == {card} and card in view.next_known", "they want DD"),
            ("return len(view.next_wanted) == 1 and card in view.next_known", "Throwing E"),
            ("return view.next_wanted == [card] and card in view.next_known", "is ('D',)"),
        ],
        "my_throws": [
            ("return blocker_throws(view)", "hold twice"),
            (preferring(SPARE, SAFE, ALIVE, TWICE), "losing at once"),
            (preferring(ALIVE, SPARE, TWICE, SAFE), "A safe card"),
            (preferring(ALIVE, SAFE, SPARE, TWICE), "Keep the cards"),
        ],
        "score": [
            ("return (games.winner == seat).fillna(False).astype(float)", "expected 0.5"),
            ("return (games.winner == seat).astype(float)", "expected 0.5"),
            ("return (games.winner == 0).astype(float).fillna(0.5)", "Seat 1's"),
        ],
    }

    def test_the_d_is_worth_about_five_points_and_pairing_halves_the_work(self, lab):
        assert lab.says("the 86 cards") and lab["dilemma"].unseen.total() == 86
        assert lab.says("about five points") and lab["results"].mean().idxmax() == "D"
        assert lab["ahead"] == pytest.approx(0.055, abs=3.5 * lab["paired_error"])
        unpaired = (lab["results"][["D", "E"]].sem() ** 2).sum() ** 0.5
        assert lab.says("factor of about 1.4")
        assert unpaired / lab["paired_error"] == pytest.approx(1.4, abs=0.15)

    def test_five_endings_choose_worse_than_the_blocker(self, lab):
        assert lab["found"][5] < 200 / 3 < lab["found"][500]

    def test_the_blockers_hand_holds_what_the_pile_lacks(self, lab):
        """Count my cards in their hidden hand, and never look at the pile."""
        held = {}
        for opponent in ("blocker", "greedy"):
            games = (snow.play(["blocker", opponent], seed) for seed in range(120))
            moments = [m for game in games for m in game.replay() if m.action == "take"]
            seats = [m.position.players for m in moments if m.position.seat == 0]
            counts = [sum(card in me.wanted for card in them.hand) for me, them in seats]
            held[opponent] = sum(counts) / len(counts)
        assert held["blocker"] > 1.5 * held["greedy"]
        too_hopeful = lab["too_hopeful"]
        assert lab.says("a tenth or a little more") and 8 < too_hopeful.blocker[1] < 18
        assert too_hopeful.blocker[3] < too_hopeful.blocker[2] < too_hopeful.blocker[1]
        assert (too_hopeful.greedy.abs() < too_hopeful.blocker / 2).all()

    def test_the_match_agrees_with_the_long_one_and_with_a_tournament(self, lab):
        assert lab.says("led by 1.0 points")
        assert lab["lead"] == pytest.approx(0.01, abs=3.5 * lab["error"])
        assert lab.says("about 96 deals in 100")
        assert (lab["leads"] == 0).mean() == pytest.approx(0.96, abs=0.012)
        table = [lab["Thrifty"], "blocker"]
        wins = snow.tournament(table, 400, seed=1, progress=False).wins
        first, second = (snow.simulate(200, t, seed=1) for t in (table, table[::-1]))
        lead = (lab["score"](first, 0) - lab["score"](second, 0)).mean()
        assert wins["Thrifty"].value - wins["blocker"].value == pytest.approx(lead)
