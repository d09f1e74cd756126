"""Lesson 1, Will it snap? The 0 to 1 scale, expected numbers and relative frequency."""
