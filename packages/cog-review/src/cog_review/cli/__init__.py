"""The `cog review` commands."""
