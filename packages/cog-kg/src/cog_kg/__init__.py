"""Skills, curricula and graders."""
