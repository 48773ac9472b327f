"""How well reviewers agree, and what their ratings say."""
