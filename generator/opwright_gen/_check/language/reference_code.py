"""References: NumPy code that is checked here, and runs only when someone calls `op.reference`."""

import ast
import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from ..._model.spec import Reference
from ..._model.syntax import several
from ..._yaml.nodes import ScalarNode
from ..._yaml.problems import Code, Problems, Source, Span, suggestion
from .snippets import Snippet, quote_code

_BUILTINS = """
    abs all any bool dict divmod enumerate float int isinstance iter len list map max min next pow range
    reversed round set slice sorted str sum tuple zip Ellipsis
""".split()
_MODULES = {"np": np, "math": math}
_IMPORTS = {"np": "numpy as np", "math": "math"}
_FILES = ".._references"
_PROVIDED = dict.fromkeys(("erf", "erfc", "stored"), "opwright_runtime._calls.reference")
_PROVIDED["uniform"] = "opwright_runtime._ir.random"


@dataclass
class ReferenceFunctions:
    """The Python files among a library's specs. They are copied into the package, never imported here."""

    sources: dict[str, str] = field(default_factory=dict)  # by module name
    paths: dict[str, str] = field(default_factory=dict)  # by module name, relative to the specs folder
    owners: dict[str, list[str]] = field(default_factory=dict)  # each function's modules
    is_whole: bool = True  # false once a file could not be read, which may define any name

    @cached_property
    def definitions(self) -> dict[str, list[ast.stmt]]:
        """The code of each top-level name."""
        found: dict[str, list[ast.stmt]] = {}
        for node in (node for text in self.sources.values() for node in ast.parse(text).body):
            for name in _defined_names(node):
                found.setdefault(name, []).append(_without_docs(node))
        return found

    def add(self, path: str, source: Source, problems: Problems) -> None:
        module, text = path.rsplit("/")[-1].removesuffix(".py"), "\n".join(source.lines)
        if module in self.sources or not module.isidentifier():
            message = f"`{module}.py` cannot be imported under a name of its own"
            problems.add(Code.BAD_NAME, Span(source), message, "rename it, unlike any other in the library")
            return
        try:
            tree = ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            span = Span(source, getattr(error, "lineno", 1) or 1, getattr(error, "offset", 1) or 1)
            problems.add(
                Code.CODE_SYNTAX, span, f"not valid Python: {getattr(error, 'msg', error)}", "mend it"
            )
            self.is_whole = False
            return
        self.sources[module], self.paths[module] = text, path
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                self.owners.setdefault(node.name, []).append(module)


def _defined_names(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.ImportFrom) and node.module == "typing":
        return []
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name for alias in node.names if alias.name not in ("numpy", "math")]
    return [
        part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
    ]


def _without_docs(node: ast.stmt) -> ast.stmt:
    """The code, less what cannot change a result: a function's docstring and annotations."""
    if isinstance(node, ast.FunctionDef):
        node.body = node.body[ast.get_docstring(node) is not None :] or [ast.Pass()]
        node.returns = None
        for argument in (part for part in ast.walk(node.args) if isinstance(part, ast.arg)):
            argument.annotation = None
    return node


def read_reference(
    scalar: ScalarNode,
    given: Collection[str],
    outputs: Sequence[str],
    functions: ReferenceFunctions,
    problems: Problems,
) -> Reference | None:
    """`given` names the inputs and attrs."""
    snippet = Snippet(scalar, problems)
    body = snippet.statements()
    if body is None:
        return None
    body = [node for node in body if not _is_usual_import(node)]
    nodes = [node for statement in body for node in ast.walk(statement)]
    local = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    if body and isinstance(last := body[-1], ast.Expr | ast.Return) and last.value:
        body, result = body[:-1], last.value
    else:
        result = several(outputs)
        if not set(outputs) <= local:
            message = "the reference gives no result"
            problems.add(Code.BAD_EQUATION, scalar.span, message, "end it with an expression for the outputs")
    for node in body:
        if not isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
            hint = "keep to assignments; put longer code in a .py file beside the specs"
            snippet.report(Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not allowed here", hint)
    local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    local |= set(given)
    imports = _imports(snippet, nodes, local, functions)
    uses_files = any(module.startswith(_FILES) for module in imports)
    return Reference((*body, ast.Return(result)), imports, uses_files)


def _is_usual_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import) and all(ast.unparse(name) in _IMPORTS.values() for name in node.names)


def _imports(
    snippet: Snippet, nodes: list[ast.AST], local: set[str], functions: ReferenceFunctions
) -> Mapping[str, set[str]]:
    imports: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        private = isinstance(node, ast.Attribute) and node.attr.startswith("_")
        if private or isinstance(node, ast.Await | ast.Yield | ast.YieldFrom | ast.NamedExpr):
            snippet.report(
                Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not allowed", "use plain NumPy"
            )
        elif (
            isinstance(node, ast.Attribute)
            and isinstance(node.value, ast.Name)
            and node.value.id not in local
        ):
            _check_member(snippet, node, node.value.id)
        if not isinstance(node, ast.Name) or (name := node.id) in local:
            continue
        owners = functions.owners.get(name, [])
        if name in _IMPORTS:
            imports[""].add(_IMPORTS[name])
        elif len(owners) == 1:
            imports[f"{_FILES}.{owners[0]}"].add(name)
        elif owners:
            message = f"`{name}` is defined in {' and '.join(f'{owner}.py' for owner in owners)}"
            snippet.report(Code.REPEATED_NAME, node, message, f"write `{owners[0]}.{name}`")
        elif name in _PROVIDED:
            imports[_PROVIDED[name]].add(name)
        elif name in functions.sources:
            imports[_FILES].add(name)
        elif name not in _BUILTINS and functions.is_whole:
            known = [*local, "np", "math", *_PROVIDED, *functions.owners]
            hint = suggestion(name, known)
            if isinstance(vars(np).get(name), np.ufunc | float) or name in ("where", "clip", "mean"):
                hint = f"write `np.{name}`"
            snippet.report(Code.UNKNOWN_NAME, node, f"unknown name `{name}`", hint)
    return imports


def _check_member(snippet: Snippet, node: ast.Attribute, module: str) -> None:
    if module in _MODULES and node.attr not in _members(module):
        hint = suggestion(node.attr, _members(module))
        if node.attr in _PROVIDED:
            hint = f"write `{node.attr}` alone, which takes arrays"
        snippet.report(Code.UNKNOWN_NAME, node, f"`{module}` has no `{node.attr}`", hint)


@cache
def _members(module: str) -> frozenset[str]:
    return frozenset(name for name in dir(_MODULES[module]) if name[0] != "_")
