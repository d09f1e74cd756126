"""Lesson 6, How many snaps in a deck? Random variables, means, variance and the binomial."""
