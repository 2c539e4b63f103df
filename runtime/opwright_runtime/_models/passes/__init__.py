"""Rewrites of a model's tasks. They look at formulas, strides and dtypes, and never at an op's name."""

# The first three act while the model is traced: see recorder.py.
PASSES = (
    "layout",
    "views",
    "constants",
    "quantized",
    "weights",
    "padding",
    "identities",
    "in_place",
    "repeats",
    "epilogues",
    "maps",
    "dead_code",
    "strips",
    "chains",
)
