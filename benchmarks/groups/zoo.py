"""Each model of the zoo, at the shapes of its feed."""

from collections.abc import Iterator
from functools import partial

import opwright as ow

from ..case import Case, Contest, Tensors
from ..peers.models import model_peers
from ..zoo.lab import fetch
from ..zoo.recipes import RECIPES
from ..zoo.tolerances import comparison

MAY_BE_REFUSED = True


def cases() -> Iterator[Case]:
    for name in RECIPES:
        yield Case(name, partial(one_run, name))


def one_run(name: str, threads: int, feed: Tensors | None = None) -> Contest:
    built = fetch(name)
    model, inputs = ow.load(built.file), built.read_feed() if feed is None else feed
    peers = model_peers([str(built.file)], inputs, list(model.outputs), threads)
    return Contest(partial(model.run, inputs), peers, check=comparison(name))
