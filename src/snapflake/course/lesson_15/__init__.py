"""Lesson 15, What is in the other hand? Priors, likelihoods, and updating card by card."""
