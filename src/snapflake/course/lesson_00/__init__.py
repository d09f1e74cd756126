"""Lesson 0, Start here. The rules of both games. It has steps, and no exercises."""
