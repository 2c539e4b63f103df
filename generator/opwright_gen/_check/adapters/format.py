"""The keys of an adapter entry."""

import re
from dataclasses import dataclass
from typing import Any

from ..._model.frameworks import CPP_TRAITS, FRAMEWORKS
from ..._yaml.forms import Anything, EnumForm, Field, ListOf, MapOf, Name, OneOf, RecordForm, Text, ValueForm
from ..._yaml.nodes import Node, ScalarNode
from ..._yaml.problems import Code, Problems


@dataclass(frozen=True)
class _Matching(Text):
    noun: str
    pattern: str
    example: str

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^({self.pattern})$"}

    def _check_content(self, node: ScalarNode, problems: Problems) -> Node | None:
        if re.fullmatch(self.pattern, node.text):
            return node
        problems.add(
            Code.BAD_VALUE, node.span, f"`{node.text[:80]}` is not {self.noun}", f"write {self.example}"
        )
        return None


WORD = "[A-Za-z_][A-Za-z0-9_]{0,63}"
SYMBOL = rf'{WORD}(::{WORD})*(->name\(\))?|"{WORD}"'

_NODE_NAME = _Matching(
    "a framework's name", "[A-Za-z_][A-Za-z0-9_.:/-]{0,127}", "it as in `Conv` or `custom:MyOp`"
)
_FIELD = _Matching("a name", WORD, "ASCII letters, digits and `_`")
_INPUT = _Matching("an input", rf"{WORD}(\?|\.\.\.)?", "`x`, `bias?` or `xs...`")
_INPUTS = _Matching(
    "a list of inputs", rf"{_INPUT.pattern}( *, *{_INPUT.pattern})*", "it as in `x, w, bias?` or `xs...`"
)
_OPSET = _Matching("a range of opsets", r"[0-9]{1,6}(\+|-[0-9]{1,6})", "`7-12` or `13+`")
_SYMBOL = _Matching("a C++ name", SYMBOL, "it as in `kNameElu` or `prim::kPrimRelu->name()`")

_COMMON = {
    "name": Field(
        OneOf(_NODE_NAME, ListOf(_NODE_NAME, may_be_empty=False)), "The framework's name for the op.", True
    ),
    "inputs": Field(
        OneOf(_INPUTS, ListOf(_INPUT), MapOf(_FIELD, _INPUT)), "The node's inputs, in its order: x, w, bias?"
    ),
    "attrs": Field(OneOf(MapOf(_FIELD, Name()), ListOf(_FIELD)), "The variable that each attr becomes."),
    "defaults": Field(MapOf(_FIELD, Anything()), "The framework's default for each attr."),
    "required": Field(ListOf(_FIELD), "Attrs that the node must have."),
    "values": Field(MapOf(_FIELD, MapOf(Text(), Anything())), "Our value for each of the framework's."),
    "only": Field(MapOf(_FIELD, Anything()), "The values of an attr that are not refused."),
    "ignore": Field(ListOf(_FIELD), "Attrs that cannot change the result."),
    "when": Field(Text(), "The condition that chooses this entry among those of its name."),
    "refuse": Field(MapOf(_FIELD, Text()), "For an attr or input, the condition on which it is refused."),
    "set": Field(Text(), "Assignments that turn the node's inputs and attrs into the op's."),
    "call": Field(Text(), "Code that gives the results, in place of the call of the op."),
    "result": Field(Text(), "Code that gives the results from the op's outputs."),
    "then": Field(_FIELD, "The attr that names a fused activation."),
    "outputs": Field(ListOf(_FIELD, may_be_empty=False), "The framework's names for the outputs."),
}
_OWN = {
    "onnx": {"opset": Field(_OPSET, "The opsets that the entry covers: 7-12 or 13+.")},
    "mindspore": {
        "name": Field(_FIELD, "The registered name.", True),
        "backend_op": Field(_FIELD, "The backend's name for the op."),
        "symbol": Field(_SYMBOL, "The C++ expression for the registered name."),
        "backend": Field(MapOf(_FIELD, _FIELD), "The backend's name for each attr."),
        "types": Field(
            MapOf(_FIELD, EnumForm("attr type", tuple(CPP_TRAITS))),
            "The C++ type of each attr, and of each input that the backend takes as an attr.",
        ),
        "outputs": Field(ListOf(_FIELD), "The backend's names for the outputs; [] if it declares none."),
    },
}


def _entries(framework: str) -> ValueForm:
    entry = RecordForm(_COMMON | _OWN.get(framework, {}))
    return OneOf(entry, ListOf(entry))


ADAPTERS = RecordForm(
    {name: Field(_entries(name), f"The op in {framework.title}.") for name, framework in FRAMEWORKS.items()}
)
