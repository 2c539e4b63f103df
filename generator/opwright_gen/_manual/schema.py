"""The JSON Schema of a spec, from the forms that the checker reads."""

import json

from .._check.format import SPEC


def schema_text() -> str:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Opwright op spec"}
    formula = {"oneOf": [{"required": [key]} for key in ("compute", "same_as", "algorithm")]}
    return json.dumps(head | SPEC.schema() | formula, indent=1) + "\n"
