"""Lesson 3, Three instruction cards. Trees, with and without replacement, and the complement."""
