"""Finds and parses the maths in a text, keeping positions."""
