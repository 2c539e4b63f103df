"""The contraction schedule: sums over two tensors, in register tiles. See docs/contractions.md."""

from ...._ir.boxes import are_few_and_apart
from ...._ir.computation import Computation
from ...._ir.epilogue import Epilogue, Roles
from ...._ir.sizes import fix
from ...._plan.planner import Planner
from . import blocks, depthwise, planes, tile_choices, tiling, winograd
from .accesses import Unsuited
from .blocking import Blocking, blocking
from .choice import Choice
from .hints import hints_of
from .layout import BlockLayout
from .product import Product
from .reading import assigned_roles, products
from .tail import with_tail
from .transposing import with_terms_in_rows

_Part = tuple[Product, Choice, Blocking]
_METHODS = {"tiles": tile_choices, "depthwise": depthwise, "winograd": winograd}
_BLOCK_KERNELS = {
    "tiles": tiling.block_kernel,
    "depthwise": depthwise.block_kernel,
    "winograd": winograd.block_kernel,
}


def schedule(planner: Planner, computation: Computation, epilogue: Epilogue | None = None) -> bool:
    rest = None
    if epilogue is None and hints_of(computation).is_product:
        computation = with_terms_in_rows(planner, computation)
    parts = _choose_parts(computation, epilogue or Epilogue(), planner.spare_bytes)
    if parts is None and epilogue is None and (split := with_tail(computation)) is not None:
        sums, rest = split
        parts = _choose_parts(sums, Epilogue(), planner.spare_bytes)
    if parts is None:
        return False
    for part in parts:
        layout = BlockLayout(planner, *part)
        planner.spare_bytes -= winograd.growth(*part[:2])
        planner.add(blocks.launch(layout, _BLOCK_KERNELS[layout.choice.method](layout)))
    if rest is not None:
        planner.compute(rest)
    return True


def roles(computation: Computation) -> Roles | None:
    """What the loads are, if this is a sum of products with a bias at most."""
    hints = hints_of(computation)
    return assigned_roles(computation) if hints.result and hints.is_product else None


def accepts(computation: Computation, epilogue: Epilogue) -> bool:
    """Whether `schedule` will take the computation with this epilogue."""
    parts = _choose_parts(computation, epilogue)
    return bool(parts) and all(product.summand is None for product, _, _ in parts or ())


def _choose_parts(computation: Computation, epilogue: Epilogue, spare_bytes: float = 0) -> list[_Part] | None:
    spread = [link for link in computation.links if link.inverse and are_few_and_apart(link)]
    if spread and len(spread) == len(computation.inner):
        return None  # every sum has one term
    try:
        found = products(computation, epilogue)
    except Unsuited:
        return None
    if not computation.links and not all(map(tile_choices.is_worth_tiles, found)):
        return None
    parts: list[_Part] = []
    for product in found:
        if product.w.buffer.is_reused:
            fix(product.n_axes, product.k_axes)  # so that the weights can be packed
        if product.is_open and (part := _cheapest_open(product, spare_bytes)) is not None:
            parts.append(part)
            continue
        if product.is_open:
            if not _ranked(product.typical, spare_bytes):
                return None
            fix(product.m_axes, product.n_axes, product.k_axes)
        ways = [
            [_cheapest(each, spare_bytes) for each in way] for way in ([product], planes.along_rows(product))
        ]
        whole = [[part for part in way if part] for way in ways if way and all(way)]
        if not whole:
            return None
        parts += min(whole, key=lambda way: sum(choice.cycles for _, choice, _ in way))
    return parts


def _cheapest_open(product: Product, spare_bytes: float) -> _Part | None:
    """None where the best way needs the sizes."""
    ranked = _ranked(product.typical, spare_bytes)
    in_runs = [_ranked(each, spare_bytes)[:1] for each in planes.along_rows(product.typical)]
    if ranked and in_runs and all(in_runs) and sum(c.cycles for (c,) in in_runs) < ranked[0].cycles / 2:
        return None
    for usual in ranked:
        if (choice := _METHODS[usual.method].for_open_sizes(product, usual)) is not None:
            return _blocked(product, choice)
    return None


def _cheapest(product: Product, spare_bytes: float) -> _Part | None:
    return next((_blocked(product, choice) for choice in _ranked(product, spare_bytes)), None)


def _ranked(product: Product, spare_bytes: float) -> list[Choice]:
    choices = (choice for method in _METHODS.values() for choice in method.choices(product))
    fitting = (choice for choice in choices if winograd.growth(product, choice) <= max(spare_bytes, 0))
    return sorted(fitting, key=lambda choice: choice.cycles)


def _blocked(product: Product, choice: Choice) -> _Part | None:
    cuts = (winograd.blocking if choice.method == "winograd" else blocking)(product, choice)
    return None if cuts is None else (product, choice, cuts)
