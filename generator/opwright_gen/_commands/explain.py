"""`opwright explain`"""

import ast
from pathlib import Path
from typing import Annotated, Any

import typer

from .._yaml.problems import suggestion
from . import _model_options as options
from ._op_options import chosen_ops, package_name
from ._profiles import Row, show_profile
from ._spec_options import Package
from .run import stored_arrays


def command(
    name: Annotated[str, typer.Argument(metavar="OP", help="The op's name, or its function's.")],
    shapes: Annotated[
        list[str] | None,
        typer.Option("--shape", metavar="INPUT=8,128", help="An input's shape. Repeat it for each."),
    ] = None,
    dtype: Annotated[str | None, typer.Option(help="What T is.")] = None,
    attrs: Annotated[
        list[str] | None, typer.Option("--attr", metavar="NAME=VALUE", help="An attr; may be repeated.")
    ] = None,
    source: Annotated[
        Path | None, typer.Option("--input", help="An .npz file with inputs whose values matter.")
    ] = None,
    package: Package = None,
) -> None:
    """Show an op's launches with their schedules, temporaries and times, and what slows them."""
    from opwright_runtime._testing.forms import usual_dtype
    from opwright_runtime._testing.profiling import profile, sample_call
    from opwright_runtime._testing.values import leaves

    with options.reporting_errors():
        [registry] = options.library_registries(package_name(package), None)
        ops = chosen_ops(registry, [name], [dtype] if dtype else [])
        if len(ops) != 1 or "cpu" not in ops[0].dtypes:
            raise typer.BadParameter(f"`{name}` must name one op that runs on the CPU")
        [op] = ops
        inputs = [tensor.name for tensor in op.signature.inputs]
        given: dict[str, list[Any]] = {
            n: [a] for n, a in (stored_arrays(source, inputs) if source else {}).items()
        }
        for tensor, shape in map(options.named_shape, shapes or ()):
            given.setdefault(tensor, []).append(tuple(shape))
        for unknown in given.keys() - set(inputs):
            raise typer.BadParameter(f"{op.name} has no input `{unknown}`; {suggestion(unknown, inputs)}")
        call = sample_call(op, dtype or usual_dtype(op.dtypes["cpu"]), given, dict(map(_attr, attrs or ())))
        launches = profile(op, call)
    described = [f"{each.dtype}{list(each.shape)}" for each in leaves(call.inputs)]
    described += [f"{attr}={value!r}" for attr, value in call.attrs.items()]
    rows = [Row(" + ".join(label.origin.stages) or label.factory, [label], time) for label, time in launches]
    show_profile(f"{op.name}({', '.join(described)})", rows)


def _attr(text: str) -> tuple[str, Any]:
    """A value that is no number, list or truth value is a string."""
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise typer.BadParameter(f"--attr is {text!r}, but must be like causal=true")
    try:
        return name, ast.literal_eval({"true": "True", "false": "False", "null": "None"}.get(value, value))
    except (ValueError, SyntaxError):
        return name, value
