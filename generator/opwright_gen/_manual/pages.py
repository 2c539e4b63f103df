"""The manual's reference: a page for each family, the support matrix, the helpers and the schema."""

import inspect
import math
import re
from collections.abc import Sequence

from opwright_runtime._dtypes import ALL
from opwright_runtime._plan.helpers import described_helpers

from .._check.library import Library
from .._model.spec import Spec
from .._render.templates import render
from .coverage import coverage
from .curves import curve
from .descriptions import Description
from .schema import schema_text

_PLOTTED_FAMILY = "activation"
_REACH = 7  # a plot shows -7 to 7, so that a cap of 6 shows
_WIDTH, _HEIGHT, _MARGIN = 224, 120, 14
_SHORT = {name: name.replace("float", "f").replace("uint", "u").replace("int", "i") for name in ALL}


def manual_files(library: Library, package: str) -> dict[str, str]:
    families: dict[str, list[Spec]] = {}
    for spec in sorted(library.specs, key=lambda spec: (spec.signature.family, spec.name)):
        families.setdefault(re.sub(r"[^\w-]", "_", spec.signature.family), []).append(spec)
    plots = {spec.name: plot for spec in families.get(_PLOTTED_FAMILY, ()) if (plot := _plot(spec))}
    files = {f"plots/{name}.svg": plot for name, plot in plots.items()}
    described = {
        family: [Description.of(spec, library) for spec in specs] for family, specs in families.items()
    }
    for family, ops in described.items():
        files[f"ops/{family}.md"] = render("manual/family.md.j2", family=family, ops=ops, plots=plots)
    files["README.md"] = render("manual/index.md.j2", package=package, families=described)
    counts = list(coverage(library.specs))
    files["support.md"] = render("manual/support.md.j2", families=described, short=_SHORT, counts=counts)
    files["helpers.md"] = render("manual/helpers.md.j2", helpers=_helpers())
    files["spec.schema.json"] = schema_text()
    return files


def _helpers() -> list[tuple[str, str]]:
    rows = []
    for name, helper in sorted(described_helpers().items()):
        if helper.signature is not None:
            parameters = [
                p.replace(annotation=inspect.Parameter.empty) for p in helper.signature.parameters.values()
            ]
            summary = (inspect.getdoc(helper.function) or "").split("\n\n")[0]
            rows.append((f"{name}{inspect.Signature(parameters)}", summary))
    return rows


def _plot(spec: Spec) -> str | None:
    points = [step / 8 for step in range(-8 * _REACH, 8 * _REACH + 1)]
    values = curve(spec, points)
    drawn = [(x, round(y, 6)) for x, y in zip(points, values or ()) if math.isfinite(y)]
    if not drawn:
        return None
    low, high = min(0, *(y for _, y in drawn)), max(0, *(y for _, y in drawn))

    def to_pixels(x: float, y: float) -> Sequence[float]:
        height = (y - low) / (high - low or 1) * (_HEIGHT - 2 * _MARGIN)
        return round((x / _REACH + 1) * _WIDTH / 2, 1), round(_HEIGHT - _MARGIN - height, 1)

    line = " ".join("{:g},{:g}".format(*to_pixels(x, y)) for x, y in drawn)
    labels = {"low": f"{low:.3g}", "high": f"{high:.3g}", "reach": _REACH}
    return render(
        "manual/plot.svg.j2", line=line, origin=to_pixels(0, 0), width=_WIDTH, height=_HEIGHT, **labels
    )
