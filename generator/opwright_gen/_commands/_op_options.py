"""What the commands on a generated package's ops share."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from .._yaml.problems import suggestion
from ._settings import settings

if TYPE_CHECKING:
    from opwright_runtime._calls.op import Op
    from opwright_runtime._calls.registry import Registry

Dtypes = Annotated[list[str] | None, typer.Option("--dtype", help="Only this dtype; may be repeated.")]


def package_name(package: str | None) -> str:
    """The package that `generate` would write. If it has, that one is imported, and no other of its name."""
    chosen = settings(package=package)
    if (chosen.out / chosen.package / "__init__.py").is_file():
        sys.path.insert(0, str(chosen.out.resolve()))
    return chosen.package


def ops_by_name(registry: "Registry") -> "dict[str, list[Op]]":
    """By name, alias, function and family."""
    known: dict[str, list[Op]] = {}
    for op in registry.values():
        for name in (op.name, *op.signature.aliases, op.signature.function, op.signature.family):
            known.setdefault(name, []).append(op)
    return known


def chosen_ops(registry: "Registry", names: Sequence[str], dtypes: Sequence[str]) -> "list[Op]":
    """The ops with these names, aliases, functions or families, or all, that have one of the dtypes."""
    if all(name in registry for name in names):
        ops = [registry[name] for name in names or registry]
    else:
        known = ops_by_name(registry)
        names = [name for listed in names for name in listed.split(",")]
        for name in names:
            if name not in known:
                message = f"{registry.package} has no op or family named `{name}`; {suggestion(name, known)}"
                raise typer.BadParameter(message)
        ops = [op for name in names for op in known[name]]
    offered = sorted({dtype for op in ops for dtype in op.dtypes.get("cpu", ())})
    for dtype in dtypes:
        if dtype not in offered:
            raise typer.BadParameter(
                f"none of these ops has the dtype `{dtype}`; they have {', '.join(offered)}"
            )
    return [op for op in dict.fromkeys(ops) if not dtypes or set(dtypes) & set(op.dtypes.get("cpu", ()))]
