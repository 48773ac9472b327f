"""Multiple choice: by letter, by going through the options, or by an option's text."""
