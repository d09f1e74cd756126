"""Lesson 7, How long must we wait? Geometric waits, rare events, and waits in stages."""
