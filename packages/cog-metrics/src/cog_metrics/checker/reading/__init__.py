"""Finds where a reply states its answer, and the values written there."""
