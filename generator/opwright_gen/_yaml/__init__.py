"""Reads YAML into nodes that know their place in the file, and reports problems at those places."""
