"""Score a large batch with a model, on a Dask cluster.

    python examples/dask_scoring.py MODEL [--samples 20000] [--scheduler tcp://host:8786]

The model has one input, whose first axis is the batch. The samples are random, and stand for data that
the workers would read themselves, as with `dask.array.from_zarr`.
"""

import argparse
from typing import Any

import dask
import dask.array as da
import numpy as np
from distributed import Client
from numpy.typing import NDArray

import opwright as ow

BLOCK = 500


def score(samples: NDArray[Any], model: Any) -> NDArray[Any]:
    """A row of scores for each sample of one block."""
    [(name, declared)] = model.inputs.items()
    step = declared.shape[0] if isinstance(declared.shape[0], int) else len(samples)
    runs = [model.run({name: samples[start : start + step]}) for start in range(0, len(samples), step)]
    return np.concatenate([next(iter(run.values())) for run in runs]).reshape(len(samples), -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", nargs="+", help="the model's file, and for Caffe its weights")
    parser.add_argument("--samples", type=int, default=20_000)
    parser.add_argument("--scheduler", help="a cluster's address; by default two local processes")
    arguments = parser.parse_args()

    model = ow.load(*arguments.model)
    [declared] = model.inputs.values()
    shape = declared.shape[1:]
    samples = da.random.default_rng(0).standard_normal(
        (arguments.samples, *shape), chunks=(BLOCK, *shape), dtype=np.float32
    )
    classes = score(np.zeros((BLOCK, *shape), np.float32), model).shape[1]

    # As one task of the graph, the model reaches each worker once, and keeps its plans there.
    shared = dask.delayed(model, traverse=False)
    axes = tuple(range(samples.ndim))
    logits = da.blockwise(
        score, (0, -1), samples, axes, shared, None,
        new_axes={-1: classes}, concatenate=True, meta=np.empty((0, 0), np.float32),
    )  # fmt: skip
    confidence = ow.reduce_max(ow.softmax(logits), axes=1)  # lazy too, block by block

    local = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(arguments.scheduler) if arguments.scheduler else Client(**local) as client:
        client.run(ow.set_num_threads, 1)  # Dask already uses every core
        print(f"{arguments.samples} samples, mean confidence {confidence.mean().compute():.4f}")


if __name__ == "__main__":
    main()
