"""One SQLite file: what is reviewed, by whom, and what they decided."""
