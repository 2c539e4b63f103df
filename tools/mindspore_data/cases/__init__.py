"""One module for each family of ops, with its list `CASES`. Inputs and attrs are those of the adapter."""
