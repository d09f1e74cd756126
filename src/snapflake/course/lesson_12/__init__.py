"""Lesson 12, Why the bell? Sums, the law of large numbers, and the normal curve."""
