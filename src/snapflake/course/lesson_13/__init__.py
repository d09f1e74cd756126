"""Lesson 13, How fast are your hands? Densities, areas, and the slowest of several."""
