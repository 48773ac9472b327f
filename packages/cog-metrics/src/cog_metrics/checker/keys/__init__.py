"""The shapes of answer key. Each knows how to find its own kind of answer in a statement."""
