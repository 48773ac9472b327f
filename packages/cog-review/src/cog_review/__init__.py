"""The web app where people review and rate."""
