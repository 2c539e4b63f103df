"""Checks YAML nodes and the code inside them, and builds the model from them."""
