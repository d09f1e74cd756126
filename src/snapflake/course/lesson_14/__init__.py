"""Lesson 14, Do the two snaps go together? Joint distributions, covariance and correlation."""
