"""Runs the cases in MindSpore on the CPU, and writes tests/data/mindspore/results.

Run it from the top of the checkout, in an environment with mindspore and numpy<2 (Opwright is not needed):
python -m tools.mindspore_data.record [FAMILY...]
"""

import copy
import importlib
import json
import pkgutil
import sys
from pathlib import Path
from typing import Any

import mindspore
import numpy as np

from . import cases
from .case import Case, primitive, restart_draws

_RESULTS = Path(__file__).parents[2] / "tests" / "data" / "mindspore" / "results"


def main(families: list[str]) -> int:
    mindspore.set_device("CPU")
    known = [module.name for module in pkgutil.iter_modules(cases.__path__)]
    if unknown := sorted(set(families) - set(known)):
        print(f"no family is named {', '.join(unknown)}; there are {', '.join(known)}", file=sys.stderr)
        return 2
    is_written = [_record(family) for family in families or known]
    return 0 if all(is_written) else 1


def _record(family: str) -> bool:
    """Report every case that fails. The file is written only if none does."""
    restart_draws()
    table = importlib.import_module(f"{cases.__name__}.{family}").CASES
    lines = []
    for number, case in enumerate(table):
        try:
            lines.append(json.dumps(_row(case), separators=(",", ":")))
        except Exception as error:  # MindSpore raises every kind
            reason = " ".join(str(error).split())[:300]
            print(f"{family}[{number}] {case.name}: {type(error).__name__}: {reason}", file=sys.stderr)
    if len(lines) < len(table):
        return False
    text = f'{{"mindspore":"{mindspore.__version__}","cases":[\n' + ",\n".join(lines) + "\n]}\n"
    _RESULTS.mkdir(exist_ok=True)
    (_RESULTS / f"{family}.json").write_text(text, encoding="utf-8")
    print(f"{family}: {len(lines)} cases")
    return True


def _row(case: Case) -> dict[str, Any]:
    inputs = [each for value in case.inputs for each in (value if _is_dynamic(value) else [value])]
    if case.formula:
        given = [copy.deepcopy(value) for value in case.inputs]
        source, results = "documentation", case.formula(*given, **case.attrs)
    else:
        given = [_tensor(value) for value in case.inputs]
        for position in case.updates:
            given[position] = mindspore.Parameter(given[position], name=f"input{position}")
        source, results = "mapped kernel" if case.via else "kernel", _run(case, given)
    several = results if isinstance(results, list | tuple) else [results]
    row = {
        "name": case.name,
        "source": source,
        "attrs": case.attrs,
        "inputs": [_stored(value) for value in inputs],
        "outputs": [_stored(_array(result)) for result in several],
    }
    if case.updates:
        row["updated"] = {position: _stored(_array(given[position])) for position in case.updates}
    return row


def _run(case: Case, tensors: list[Any]) -> Any:
    if case.via:
        return case.via(*tensors, **case.attrs)
    results = primitive(case.name, **case.attrs)(*tensors)
    return [tensors[position] for position in case.updates] or results


def _is_dynamic(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, np.ndarray) for each in value)


def _tensor(value: Any) -> Any:
    if _is_dynamic(value):
        return tuple(map(_tensor, value))
    return mindspore.Tensor(np.array(value)) if isinstance(value, np.ndarray | np.generic) else value


def _array(result: Any) -> Any:
    """None stays, and stands for a result that is not compared."""
    if result is None:
        return None
    return result.asnumpy() if isinstance(result, mindspore.Tensor) else np.asarray(result)


def _stored(value: Any) -> Any:
    if not isinstance(value, np.ndarray | np.generic):
        return value
    flat = np.ravel(value)
    # A float's own text is the shortest that gives it back.
    data = [float(str(each)) for each in flat] if value.dtype.kind == "f" else flat.tolist()
    return {"dtype": value.dtype.name, "shape": value.shape, "data": data}


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
