"""Lesson 4, A pair in the opening hand. Permutations, combinations and total probability."""
