"""Notes on each launch which stage and schedule it comes from, and why a faster schedule did not apply."""

from dataclasses import replace

from ..._ir.computation import Computation
from ..._ir.launch import Launch, Origin
from ..._plan.planner import Planner

_WORTH_REMARKS = 20_000  # nanoseconds
_DECLINED = {
    "contraction": "no register tiles: each factor serves too few results, or the dtypes do not suit",
    "grouped": "no register tiles: under three rows choose each matrix, or x or y is not contiguous",
}


def mark(planner: Planner, start: int, computation: Computation, schedule: str) -> None:
    """For the launches from `start` on. Those of a copy that the schedule asked for have their own."""
    stage, tried = computation.stage, list(computation.stage.schedules["cpu"])
    declined = (_DECLINED[name] for name in tried[: tried.index(schedule)] if name in _DECLINED)
    remarks = (*stage.remarks, *declined)
    for number, launch in enumerate(planner.launches[start:], start):
        if not launch.origin.schedule:
            own = (*remarks, *launch.origin.remarks) if launch.nanoseconds > _WORTH_REMARKS else ()
            origin = Origin((stage.name,), schedule, (*computation.remarks, *own))
            planner.launches[number] = replace(launch, origin=origin)


def joined(launch: Launch, schedule: str) -> Launch:
    """For one that makes others."""
    origins = [each.origin for each in launch.steps]
    stages = tuple(dict.fromkeys(name for each in origins for name in each.stages))
    remarks = tuple(dict.fromkeys(remark for each in origins for remark in each.remarks))
    parts = ", ".join(dict.fromkeys(each.schedule for each in origins))
    return replace(launch, origin=Origin(stages, f"{schedule} ({parts})", remarks))
