"""Taxonomies that label questions: those that come with cog, and the YAML format."""
