"""Gathers, scatters and selections."""

from typing import Any

import numpy as np

from ..case import documented, f32, i32, primitive, reals, run, truths


def _scatter_elements(x: Any, indices: Any, updates: Any, axis: int = 0) -> Any:
    return primitive("TensorScatterElements", axis=axis)(x, indices, updates)


def _eyes(*shape: int) -> Any:
    return np.broadcast_to(np.eye(*shape[-2:], dtype=np.float32), shape).copy()


def _set_diagonals(x: Any, diagonal: Any, _assist: Any) -> Any:
    y, places = x.copy(), np.arange(diagonal.shape[-1])
    y[..., places, places] = diagonal
    return y


def _diagonals(x: Any, assist: Any) -> Any:
    return np.diagonal(x * assist, axis1=-2, axis2=-1)


def _on_diagonals(x: Any, assist: Any) -> Any:
    return x[..., None, :] * assist


_ASSIST = np.arange(-12, 0, dtype=np.float32).reshape(3, 2, 2)  # of the documentation's examples
_REPEATED = i32([[2], [0], [2]])

CASES = [
    run("Gather", reals(3, 2), i32([[2, 0], [1, 1]]), 0),
    run("Gather", reals(2, 3, 2), i32([2, -1, 0]), -2),
    run("Gather", reals(2, 3), i32(1), 1),
    run("GatherD", reals(2, 3), -1, i32([[2, 0, 0, 1], [1, -1, 0, 2]])),
    run("GatherD", reals(3, 2), 0, i32([[2, 0]])),
    run("GatherNd", reals(2, 3, 2), i32([[1, 2], [0, 0]])),
    run("GatherNd", reals(2, 3), i32([[[1, 2]], [[0, 1]]])),
    run("ScatterNd", _REPEATED, reals(3, 2), (4, 2)),
    run("ScatterNd", i32([[0, 1], [1, 0]]), reals(2), (2, 3)),
    run("TensorScatterUpdate", reals(3, 2), i32([[2], [0]]), reals(2, 2)),
    run("TensorScatterUpdate", reals(3, 2), i32([[2, 1], [0, 0]]), reals(2)),
    run("ScatterNonAliasingAdd", reals(3, 2), _REPEATED, reals(3, 2), via=primitive("TensorScatterAdd")),
    run("ScatterElements", reals(3, 2), i32([[2, 0], [0, 1]]), reals(2, 2), via=_scatter_elements),
    run("ScatterElements", reals(2, 3), i32([[-1], [0]]), reals(2, 1), via=_scatter_elements, axis=-1),
    run("OneHot", i32([[0, 2], [-1, 3]]), 3, f32(5), f32(-1)),
    run("OneHot", i32([1, 0]), 3, f32(1), f32(0), axis=0),
    run("Select", truths(2, 3), reals(2, 3), reals(2, 3)),
    run("Select", truths(3), reals(2, 1), reals(2, 3)),
    run("NonZero", f32([[0, 1, -2], [0, 0, 3]])),
    documented("MatrixDiag", f32([1, -1]), _ASSIST, formula=_on_diagonals),
    documented("MatrixDiag", reals(2, 3), _eyes(2, 3, 3), formula=_on_diagonals),
    documented("MatrixDiagPart", f32([[[-1, 0], [0, 1]]] * 3), _ASSIST, formula=_diagonals),
    documented("MatrixDiagPart", reals(2, 4, 2), _eyes(2, 4, 2), formula=_diagonals),
    documented("MatrixDiagPart", reals(2, 3), _eyes(2, 3), formula=_diagonals),
    documented("MatrixSetDiag", reals(2, 3, 2), reals(2, 2), _eyes(2, 3, 2), formula=_set_diagonals),
    documented("MatrixSetDiag", reals(2, 3), reals(2), _eyes(2, 3), formula=_set_diagonals),
]
