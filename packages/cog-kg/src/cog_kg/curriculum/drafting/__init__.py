"""Drafts a curriculum from CogBench triples, or from a standards document with a model."""
