"""Lesson 5, What have you seen? Conditional probability, frequency trees and Bayes' rule."""
