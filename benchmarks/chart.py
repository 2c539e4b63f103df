"""A run as an SVG chart: a dot for each case and a bar at each geometric mean, on a logarithmic axis."""

import math
from html import escape

from .results import Run, means

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 820, 230, 60, 56, 18
_COLOURS = ("#1f6fb2", "#d9730d", "#2b8a3e", "#862e9c")


def svg(run: Run) -> str:
    rows = means(run.results)
    counts = sorted({row.threads for row in rows})
    powers = [math.log2(ratio) for row in rows for ratio in row.ratios]
    lowest, highest = math.floor(min([-1, *powers])), math.ceil(max([1, *powers]))
    bottom = _TOP + _ROW * len(rows)

    def across(ratio: float) -> float:
        return round(_LEFT + (math.log2(ratio) - lowest) / (highest - lowest) * (_WIDTH - _LEFT - _RIGHT), 1)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {bottom + 30}" '
        'font-family="sans-serif" font-size="12" fill="#222">',
        '<rect width="100%" height="100%" fill="white"/>',
        _text(10, 20, "The fastest peer's time over Opwright's: right of 1 we win", 'font-size="14"'),
        _text(10, 38, "Dots are cases; bars and figures are geometric means.", 'fill="#666"'),
    ]
    for power in range(lowest, highest + 1):
        x, colour = across(2.0**power), "#222" if power == 0 else "#ddd"
        parts.append(f'<path d="M{x} {_TOP - 6}V{bottom}" stroke="{colour}"/>')
        parts.append(_text(x, bottom + 18, f"{2.0**power:g}", 'text-anchor="middle"'))
    for number, row in enumerate(rows):
        y, colour = _TOP + _ROW * number + _ROW // 2, _COLOURS[counts.index(row.threads) % len(_COLOURS)]
        label = f"{row.name}, {row.threads} {'thread' if row.threads == 1 else 'threads'}"
        parts.append(_text(_LEFT - 10, y + 4, label, 'text-anchor="end"'))
        dots = "".join(f'<circle cx="{across(ratio)}" cy="{y}" r="3"/>' for ratio in row.ratios)
        parts.append(f'<g fill="{colour}" opacity="0.4">{dots}</g>')
        parts.append(f'<path d="M{across(row.value)} {y - 7}v14" stroke="{colour}" stroke-width="3"/>')
        parts.append(_text(_WIDTH - 10, y + 4, f"{row.value:.2f}", f'text-anchor="end" fill="{colour}"'))
    return "\n".join([*parts, "</svg>\n"])


def _text(x: float, y: float, text: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(text, quote=False)}</text>'
