"""The data that a checked spec is made of. It reads nothing and prints nothing."""
