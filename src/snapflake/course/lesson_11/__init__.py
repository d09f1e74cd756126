"""Lesson 11, Beat the computer. Decisions by expected value, and fair comparisons."""
