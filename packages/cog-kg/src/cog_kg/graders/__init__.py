"""Graders: from a solution to the points of a curriculum that it uses."""
