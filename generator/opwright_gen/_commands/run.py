"""`opwright run`"""

import zipfile
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .._exits import refuse
from . import _model_options as options
from ._profiles import Row, show_profile

if TYPE_CHECKING:
    from opwright_runtime._models.model import Model

_PROFILED_RUNS = 10


def command(
    model: options.ModelFile,
    source: Annotated[
        Path, typer.Option("--input", help="An .npz file with an array for each input, or an .npy file.")
    ],
    weights: options.WeightsFile = None,
    output: Annotated[
        Path | None, typer.Option(help="The .npz file for the results, or the .npy file for one.")
    ] = None,
    tensor: Annotated[list[str] | None, typer.Option(help="A tensor to return; may be repeated.")] = None,
    profile: Annotated[
        bool, typer.Option("--profile", help="Show the time and the schedule by node.")
    ] = False,
    without: Annotated[list[str] | None, typer.Option(help="A pass to switch off; may be repeated.")] = None,
    weights_option: options.WeightsOption = None,
    package: options.Package = "opwright",
    library: options.Libraries = None,
    signature: options.Signature = None,
    device: options.Device = "cpu",
) -> None:
    """Run a model on the arrays in a file."""
    from opwright_runtime._models.loading import load

    with options.reporting_errors():
        if output is not None and output.is_file():
            _refuse_loss(output, [model, source, weights, weights_option])
        *libraries, registry = options.library_registries(package, library)
        loaded = load(
            registry,
            model,
            weights or weights_option,
            libraries=libraries,
            without=without or (),
            signature=signature,
            device=device,
        )
        inputs = stored_arrays(source, list(loaded.inputs))
        results = loaded.run(inputs, tensor or None)
        if output is not None:
            _save(output, results)
        options.show_table("Results", [(name, f"{a.dtype}{list(a.shape)}") for name, a in results.items()])
        if profile:
            _show_profile(loaded, inputs, tensor or None)


def _refuse_loss(output: Path, inputs: list[Path | None]) -> None:
    """Only earlier results may be replaced. That also spares a file of weights that the model names."""
    for file in inputs:
        if file is not None and file.exists() and output.samefile(file):
            refuse(f"--output would overwrite {file}, which this command reads; choose another file")
    kind, is_alike = (".npy", _is_npy) if output.suffix == ".npy" else (".npz", _is_npz)
    if output.stat().st_size and not is_alike(output):
        refuse(
            f"--output would overwrite {output}, which is not an {kind} file; choose another, or delete it"
        )


def _is_npy(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(6) == b"\x93NUMPY"


def _is_npz(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return all(name.endswith(".npy") for name in archive.namelist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False


def stored_arrays(file: Path, names: list[str]) -> dict[str, Any]:
    import numpy as np

    from opwright_runtime._errors import ArgumentError

    try:
        stored = np.load(file, allow_pickle=False)
        if isinstance(stored, np.ndarray):
            return dict(zip(names[:1], [stored]))
        with stored:
            arrays = dict(stored)
    except (ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error):
        raise ArgumentError(f"{file} is not an .npz or .npy file of plain arrays") from None
    # A file that holds a whole test case marks its arrays with `in:` and `out:`.
    marked = {key.removeprefix("in:"): array for key, array in arrays.items() if key.startswith("in:")}
    return marked if marked and not arrays.keys() & set(names) else arrays


def _save(file: Path, arrays: dict[str, Any]) -> None:
    import numpy as np

    # The format has no bfloat16, and float32 holds it exactly.
    arrays = {name: a.astype(np.float32) if a.dtype.name == "bfloat16" else a for name, a in arrays.items()}
    if file.suffix == ".npy":
        if len(arrays) != 1:
            refuse(f"an .npy file holds one result, but there are {len(arrays)}; choose one with --tensor")
        return np.save(file, *arrays.values())
    # savez would take a tensor named `file` for its own argument.
    with zipfile.ZipFile(file, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array)


def _show_profile(model: "Model", inputs: dict[str, Any], outputs: list[str] | None) -> None:
    runs = [model._labelled_steps(inputs, outputs) for _ in range(_PROFILED_RUNS)]
    rows: dict[tuple[str, str], Row] = {}
    for steps in zip(*runs):
        first, label = steps[0]
        nodes = {node.name: node.op for node in first.nodes}
        ops, names = " + ".join(nodes.values()), " + ".join(nodes)
        row, time = rows.get((ops, names), Row(ops, (), 0)), min(step.nanoseconds for step, _ in steps)
        rows[ops, names] = Row(ops, (*row.labels, label), row.nanoseconds + time, names)
    show_profile(
        f"Time by node, the best of {_PROFILED_RUNS} runs; nodes joined by + run as one", [*rows.values()]
    )
