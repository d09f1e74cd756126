"""Lesson 2, Snap frequencies. Sample spaces, the addition rule, and independence."""
