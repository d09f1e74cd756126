"""Lesson 9, Is the game fair? Head starts, the slower of two, and fair lots."""
