"""The `adapters:` key of a spec: its format and its checks."""
