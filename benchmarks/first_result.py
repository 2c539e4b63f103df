"""The process whose start-up is measured. It imports no more than one side needs."""

import os
import sys
from pathlib import Path

import numpy as np

from . import engines


def main(side: str, model: Path, feed: Path, threads: int, cache: Path) -> None:
    """Print the peak of memory in bytes, as soon as there is a result."""
    if side == "Opwright":
        os.environ["OPWRIGHT_CACHE_DIR"] = str(cache)
        run = engines.load_opwright(model, threads)
    elif side == "OpenVINO":
        run = engines.load_openvino(model, threads, cache)
    else:
        run = engines.load_onnx_runtime(model, threads)
    run(dict(np.load(feed)))
    print(_peak_memory(), flush=True)


def _peak_memory() -> int:
    """0 where it is not known. `getrusage` would count the peak of the process that started this one."""
    if sys.platform != "linux":
        return 0
    status = Path("/proc/self/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


if __name__ == "__main__":
    side, model, feed, threads, cache = sys.argv[1:]
    main(side, Path(model), Path(feed), int(threads), Path(cache))
