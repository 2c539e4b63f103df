"""The forms that a YAML value can be declared to have. The checker and the JSON Schema both read them."""

import keyword
import re
from abc import ABC, abstractmethod
from collections import abc
from dataclasses import dataclass, replace
from typing import Any

from .nodes import MappingNode, Node, ScalarNode, SequenceNode
from .problems import Code, Problems, suggestion


class ValueForm(ABC):
    @property
    @abstractmethod
    def wanted(self) -> str:
        """The form in words."""

    @property
    def sample(self) -> str:
        """How to write it, where the words leave that open."""
        return self.wanted

    @abstractmethod
    def suits(self, node: Node) -> bool:
        """Whether the node is of the right kind, whatever it holds."""

    @abstractmethod
    def schema(self) -> dict[str, Any]: ...

    def check(self, node: Node, problems: Problems) -> Node | None:
        """The node less its faulty parts, or None if it is faulty itself."""
        if self.suits(node):
            return self._check_content(node, problems)
        given = "a list" if isinstance(node, SequenceNode) else "a mapping"
        hint = f"write {self.sample}"
        if isinstance(node, ScalarNode):
            given = f"`{node.text[:40]}`" if node.text else "nothing"
            if self.suits(replace(node, plain=True)):
                given, hint = f"the text {given}", "remove the quotes"
        problems.add(Code.WRONG_TYPE, node.span, f"expected {self.wanted}, got {given}", hint)
        return None

    def _check_content(self, node: Any, problems: Problems) -> Node | None:
        checked: Node = node
        return checked


class Anything(ValueForm):
    wanted = "a value"

    def suits(self, node: Node) -> bool:
        return True

    def schema(self) -> dict[str, Any]:
        return {}


class Text(ValueForm):
    wanted = "text"
    sample = "text, in quotes if it starts with `[` or `{`, or several lines after a `|`"

    def suits(self, node: Node) -> bool:
        return isinstance(node, ScalarNode) and bool(node.text.strip())

    def schema(self) -> dict[str, Any]:
        # An editor's YAML reads `on` or `0` as other types.
        return {"type": ["string", "number", "boolean"]}


class Name(Text):
    """A name that generated Python and C++ can use."""

    wanted = sample = "a name"
    _PATTERN = "^[A-Za-z][A-Za-z0-9_]{0,63}$"

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": self._PATTERN}

    def _check_content(self, node: ScalarNode, problems: Problems) -> Node | None:
        if keyword.iskeyword(node.text):
            problems.add(
                Code.BAD_NAME, node.span, f"`{node.text}` is a Python keyword", f"use `{node.text}_`"
            )
        elif not re.fullmatch(self._PATTERN, node.text):
            hint = "use up to 64 ASCII letters, digits and `_`, starting with a letter"
            problems.add(Code.BAD_NAME, node.span, f"`{node.text[:80]}` is not a name", hint)
        else:
            return node
        return None


@dataclass(frozen=True)
class EnumForm(Text):
    noun: str
    options: tuple[str, ...]

    @property
    def sample(self) -> str:  # type: ignore[override]
        return f"one of {', '.join(self.options)}"

    def schema(self) -> dict[str, Any]:
        return {"enum": list(self.options)}

    def _check_content(self, node: ScalarNode, problems: Problems) -> Node | None:
        if node.text in self.options:
            return node
        message = f"unknown {self.noun} `{node.text[:80]}`"
        problems.add(Code.BAD_VALUE, node.span, message, suggestion(node.text, self.options))
        return None


@dataclass(frozen=True)
class Typed(ValueForm):
    """A scalar that reads as one of these Python types."""

    words: str
    types: tuple[type, ...]
    json_type: str

    @property
    def wanted(self) -> str:
        return self.words

    def suits(self, node: Node) -> bool:
        return isinstance(node, ScalarNode) and type(node.value) in self.types

    def schema(self) -> dict[str, Any]:
        if float in self.types:  # YAML 1.1 reads 1e-5 as a string
            return {"type": ["number", "string"], "pattern": "^[-+]?[0-9.]+[eE][-+]?[0-9]+$"}
        return {"type": self.json_type}


INTEGER = Typed("an integer", (int,), "integer")
NUMBER = Typed("a number", (int, float), "number")


class _Boolean(ValueForm):
    """Where a bool is declared, YAML's older words mean one too."""

    wanted = "true or false"
    _WORDS = (("false", "no", "off"), ("true", "yes", "on"))

    def suits(self, node: Node) -> bool:
        return (
            isinstance(node, ScalarNode) and node.plain and any(node.text.lower() in w for w in self._WORDS)
        )

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    def _check_content(self, node: ScalarNode, problems: Problems) -> Node | None:
        return replace(node, text=next(words[0] for words in self._WORDS if node.text.lower() in words))


BOOLEAN = _Boolean()


@dataclass(frozen=True)
class ListOf(ValueForm):
    item: ValueForm
    may_be_empty: bool = True

    @property
    def wanted(self) -> str:
        return "a list" if self.may_be_empty else "a list that is not empty"

    @property
    def sample(self) -> str:
        return f"{self.wanted}: `[a, b]`, or each item on a line that starts with `- `"

    def suits(self, node: Node) -> bool:
        return isinstance(node, SequenceNode) and (self.may_be_empty or bool(node.items))

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.schema(), "minItems": int(not self.may_be_empty)}

    def _check_content(self, node: SequenceNode, problems: Problems) -> Node | None:
        checked = [self.item.check(item, problems) for item in node.items]
        return SequenceNode(tuple(item for item in checked if item is not None), node.span)


@dataclass(frozen=True)
class MapOf(ValueForm):
    key: ValueForm
    value: ValueForm
    wanted = "a mapping"
    sample = "a mapping: `{name: value, ...}`"

    def suits(self, node: Node) -> bool:
        return isinstance(node, MappingNode)

    def schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "propertyNames": self.key.schema(),
            "additionalProperties": self.value.schema(),
        }

    def _check_content(self, node: MappingNode, problems: Problems) -> Node | None:
        checked = [(k, self.key.check(k, problems), self.value.check(v, problems)) for k, v in node.entries]
        return MappingNode(tuple((key, value) for key, fine, value in checked if fine and value), node.span)


@dataclass(frozen=True)
class Field:
    form: ValueForm
    doc: str
    required: bool = False

    def is_left_empty(self, node: Node) -> bool:
        """An optional list or mapping with nothing after its key counts as absent."""
        is_null = isinstance(node, ScalarNode) and node.value is None
        return is_null and not self.required and isinstance(self.form, ListOf | MapOf | RecordForm)


@dataclass(frozen=True)
class RecordForm(ValueForm):
    """A mapping with known keys. A key may be missing from the result even if it is required."""

    fields: abc.Mapping[str, Field]
    wanted = "a mapping"

    @property
    def sample(self) -> str:
        shown = [name for n, (name, field) in enumerate(self.fields.items()) if field.required or n < 2]
        return f"a mapping: `{{{', '.join(f'{name}: ...' for name in shown)}}}`"

    def suits(self, node: Node) -> bool:
        return isinstance(node, MappingNode)

    def schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {
                name: {"description": f.doc, **f.form.schema()} for name, f in self.fields.items()
            },
            "required": [name for name, field in self.fields.items() if field.required],
            "additionalProperties": False,
        }

    def _check_content(self, node: MappingNode, problems: Problems) -> Node | None:
        entries, hints = [], []
        for key, value in node.entries:
            if key.text not in self.fields:
                hints.append(suggestion(key.text, self.fields))
                problems.add(Code.UNKNOWN_KEY, key.span, f"unknown key `{key.text[:80]}`", hints[-1])
            elif self.fields[key.text].is_left_empty(value):
                continue
            elif (checked := self.fields[key.text].form.check(value, problems)) is not None:
                entries.append((key, checked))
        for name, field in self.fields.items():
            misspelt = any(f"`{name}`" in hint for hint in hints)
            if field.required and node.get(name) is None and not misspelt:
                problems.add(Code.MISSING_KEY, node.span, f"missing key `{name}`", f"add it. {field.doc}")
        return MappingNode(tuple(entries), node.span)


class OneOf(ValueForm):
    """The first of these forms whose kind suits the node."""

    def __init__(self, *forms: ValueForm) -> None:
        self._forms = forms

    @property
    def wanted(self) -> str:
        return " or ".join(form.wanted for form in self._forms)

    @property
    def sample(self) -> str:
        return self._forms[0].sample

    def suits(self, node: Node) -> bool:
        return any(form.suits(node) for form in self._forms)

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [form.schema() for form in self._forms]}

    def _check_content(self, node: Node, problems: Problems) -> Node | None:
        return next(form for form in self._forms if form.suits(node)).check(node, problems)
