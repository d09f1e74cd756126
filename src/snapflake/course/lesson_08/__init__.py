"""Lesson 8, How sure are we? Sampling error, intervals, and tests by simulation."""
