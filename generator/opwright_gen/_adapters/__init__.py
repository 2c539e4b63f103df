"""The `adapters:` key of a spec: its format, its checks, and the Python and C++ made from it."""
