"""The `cog data` commands that curate a dataset."""
