"""Tasks, prompts and the starter benchmark."""
