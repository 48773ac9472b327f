"""A reply: its reasoning, marks and sentences, and the role of each sentence."""
