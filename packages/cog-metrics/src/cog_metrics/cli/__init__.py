"""The `cog compare` and `cog report` commands."""
