"""`opwright schema`."""

from .._manual.schema import schema_text


def command() -> None:
    """Print the JSON Schema of a spec file, for completion in editors."""
    print(schema_text(), end="")
