"""`cog kg`."""
