"""The ways cog calls models."""
