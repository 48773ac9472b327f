"""The command line. A command parses its flags, calls one function and prints the result."""
