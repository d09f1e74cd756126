"""Lesson 10, Will it ever end? Markov chains, long tails and unfinished trials."""
