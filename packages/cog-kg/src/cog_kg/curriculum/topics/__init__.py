"""Matches the names that schools give their topics, such as "Percentage", to points."""
