"""Turns a question bank into a benchmark: clean, translate, rationale, split and profile."""
