"""For teachers: tallies, printables, homework, and editions of the course."""
