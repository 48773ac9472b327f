"""What the backends that run a model in this process have in common."""
