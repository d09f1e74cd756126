"""Lesson 16, How many shuffles? The riffle, the long run of a chain, and mixing."""
