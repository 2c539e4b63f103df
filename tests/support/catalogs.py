"""The catalogs of ops in tests/data."""

import json
from pathlib import Path

_DATA = Path(__file__).parents[1] / "data"


def catalog(name):
    return json.loads((_DATA / f"{name}.json").read_text(encoding="utf-8"))


def catalogs(folder):
    return [catalog(f"{folder}/{file.stem}") for file in sorted((_DATA / folder).glob("*.json"))]


def lite_names(framework):
    return {name for row in catalog("lite_ops") for name in row[framework]}
