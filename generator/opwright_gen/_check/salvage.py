"""What can still be checked of a spec's code once one of its declarations is faulty."""

import ast
import re
from collections.abc import Iterator

from opwright_runtime._plan.helpers import described_helpers

from .._model.spec import WINDOW_ATTRS
from .._yaml.nodes import MappingNode, Node, ScalarNode
from .._yaml.problems import Code, Problems, suggestion
from .format import SPEC
from .language.expressions import FUNCTION_NAMES
from .language.hints import function_hint
from .language.plan_code import CONSTANTS
from .language.reference_code import ReferenceFunctions, read_reference
from .language.snippets import Snippet

_DECLARING = ("inputs", "attrs", "outputs", "tables")
_SUBSCRIPT_FUNCTIONS = ("window", "place", "border", "pick", "require")


def check_code(
    written: MappingNode, checked: MappingNode, functions: ReferenceFunctions, problems: Problems
) -> None:
    """Reports only wrong syntax, and names that the file declares nowhere."""
    sections = [
        node for key, node in written.entries if key.text in _DECLARING or key.text not in SPEC.fields
    ]
    declared = {word for section in sections for word in _words(section)}
    declared |= set(WINDOW_ATTRS if written.get("window") else ())
    snippets = [Snippet(checked.get(key), problems) for key in ("plan", "compute") if checked.get(key)]
    trees = [[node for line in each.statements() or () for node in ast.walk(line)] for each in snippets]
    if not all(trees) or written.get("inputs") is None:
        return
    known = {*declared, *CONSTANTS, "out_quant", *(name for nodes in trees for name in _defined_names(nodes))}
    callable_ = {*FUNCTION_NAMES, *_SUBSCRIPT_FUNCTIONS, *described_helpers()}
    for snippet, nodes in zip(snippets, trees):
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        for node in nodes:
            if not isinstance(node, ast.Name) or node.id[0].isupper():
                continue
            if node in called and node.id not in callable_:
                hint = function_hint(node.id, FUNCTION_NAMES)
                snippet.report(Code.UNKNOWN_NAME, node, f"unknown function `{node.id}`", hint)
            elif node not in called and node.id not in known and node.id != "attrs":
                snippet.report(
                    Code.UNKNOWN_NAME, node, f"unknown name `{node.id}`", suggestion(node.id, known)
                )
    if checked.get("reference"):
        read_reference(checked.get("reference"), declared, (), functions, problems)


def _words(node: Node) -> Iterator[str]:
    """Whatever may have been meant as a name, however the section is written."""
    if isinstance(node, ScalarNode):
        yield from re.findall(r"\w+", node.text)
    elif isinstance(node, MappingNode):
        for key, value in node.entries:
            yield key.text
            yield from () if isinstance(value, MappingNode) else _words(value)
    else:
        for item in node.items:
            yield from _words(item)


def _defined_names(nodes: list[ast.AST]) -> Iterator[str]:
    """Assigned names, and the names and indices of left sides."""
    for node in nodes:
        if isinstance(node, ast.Name | ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield from (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
