"""The web app. Only this package needs the `review` extra."""
