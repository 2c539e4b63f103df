"""The type of an attr, from the `AnyTraits<...>` of its ATTR_DESC."""

import re
from collections.abc import Sequence

from .._model.frameworks import CPP_TRAITS

_INTEGER = re.compile(r"\b(unsigned )?(u?int(8|16|32|64)_t|size_t|int|long)\b")
# C++ turns these enums into strings: GEDataFormat, GEPadMod, GEEnumToStr, FASInputLayoutMode...
_ENUM = re.compile(r"GE(?!Type)\w+|\w+Mode")
_SPEC_TYPES = {
    "int": "int",
    "float": "float",
    "bool": "bool",
    "string": "string",
    "GEType": "dtype",
    "vector<int>": "int_list",
    "vector<float>": "float_list",
    "vector<vector<int>>": "int_list_list",
}


def entry_type(traits: Sequence[str]) -> str | None:
    """What an entry's `types` calls these traits, or else the plainest type that holds the same values."""
    return _BY_TRAITS.get(_plain(traits)) or _held(_plain(traits))


def spec_type(kind: str) -> str:
    """The type of a spec's attr for a type of an entry."""
    return _held(_plain(CPP_TRAITS[kind])) or kind


def _plain(traits: Sequence[str]) -> tuple[str, ...]:
    inner = (re.sub(r"^AnyTraits<|>\(\)$|\b\w+::", "", trait) for trait in traits)
    return tuple(_ENUM.sub("string", _INTEGER.sub("int", text.replace("double", "float"))) for text in inner)


def _held(plain: Sequence[str]) -> str | None:
    """One trait is the node's type and another the backend's, so the value is a list if either is."""
    return _SPEC_TYPES.get(max(plain, key=lambda text: text.count("vector"), default=""))


_BY_TRAITS = {_plain(traits): name for name, traits in CPP_TRAITS.items()}
