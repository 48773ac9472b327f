"""The typed values that keys and answers are read as, and when two are the same."""
