"""The catalogs of ops in tests/data."""

import json
from pathlib import Path


def catalog(name):
    return json.loads((Path(__file__).parents[1] / "data" / f"{name}.json").read_text(encoding="utf-8"))


def lite_names(framework):
    return {name for row in catalog("lite_ops") for name in row[framework]}
