"""Counts the ONNX node cases that Opwright and ONNX Runtime pass, for docs/onnx.md.

Run it from the top of the checkout: python -m tools.onnx_conformance
"""

import importlib
from typing import Any

import onnx
import onnxruntime

from opwright import onnx_backend

cases = importlib.import_module("tests.support.onnx_cases")


class Peer:
    """ONNX Runtime on the CPU, as a backend."""

    def __init__(self, model: Any) -> None:
        options = onnxruntime.SessionOptions()
        options.log_severity_level, options.intra_op_num_threads = 4, 1
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        self._names = [value.name for value in model.graph.input]

    @classmethod
    def prepare(cls, model: Any, device: str) -> "Peer":
        return cls(model)

    def run(self, inputs: list[Any]) -> Any:
        return self._session.run(None, dict(zip(self._names, inputs)))


def outcome(backend: Any, case: Any) -> str:
    try:
        cases.check_case(backend, case)
    except AssertionError:
        return "wrong"
    except Exception:
        return "refused"
    return "passed"


def main() -> None:
    everything = cases.node_cases()
    required = [case for case in everything if cases.is_required(case)]
    print(f"onnx {onnx.__version__}\n")
    print(f"| Backend | Required, of {len(required)} | All, of {len(everything):,} | Refused | Wrong |")
    print("|---|--:|--:|--:|--:|")
    for title, backend in (("Opwright", onnx_backend), (f"ONNX Runtime {onnxruntime.__version__}", Peer)):
        found = {case.name: outcome(backend, case) for case in everything}
        counts = [sum(found[case.name] == "passed" for case in required)]
        counts += [list(found.values()).count(kind) for kind in ("passed", "refused", "wrong")]
        print(f"| {title} | {' | '.join(f'{count:,}' for count in counts)} |")


if __name__ == "__main__":
    main()
