"""The benchmark's own arithmetic and checks. Nothing here is timed."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from benchmarks import chart, report, runner
from benchmarks.case import Case, Contest, Fault, Measured, Peer
from benchmarks.checking import check
from benchmarks.results import ALL_CPU_OPS, PeerCost, Result, Run, means, stalled


def result(case, seconds, *peer_seconds, **fields):
    peers = [PeerCost(f"peer{n}", taken, n == 1, n < 2) for n, taken in enumerate(peer_seconds)]
    return Result("pooling", case, 1, [ALL_CPU_OPS, "pooling"], seconds, peers, **fields)


RUN = Run(
    "python -m benchmarks",
    "a CPU",
    {"NumPy": "2"},
    [
        result("wins", 1e-3, 9e-3, 8e-3, 1e-6),
        result("loses", 2e-6, 1e-6, copy_seconds=5e-7),
        result("broken", None, error="AssertionError"),
    ],
)


def test_a_ratio_is_against_the_fastest_rival():
    assert [entry.ratio for entry in RUN.results] == [8, 0.5, None]


def test_means_are_geometric_and_own_up_to_failures():
    found = [(mean.name, round(mean.value, 9), mean.failed) for mean in means(RUN.results)]
    assert found == [("pooling", 2, 1), (ALL_CPU_OPS, 2, 1)]


def test_a_peer_that_threads_slow_down_is_pointed_out():
    slow, fine = (replace(result("wins", 1e-3, taken), threads=2) for taken in (20e-3, 10e-3))
    assert stalled([*RUN.results, slow, fine]) == [slow]


def test_a_saved_run_renders_as_tables_and_a_chart(tmp_path):
    RUN.save(tmp_path / "run.json")
    run = Run.load(tmp_path / "run.json")
    assert run == RUN
    assert "| wins | 1 | 8.00 | 1.00 ms | 9.00 ms | 8.00 ms† | (1.00 µs) |  |" in report.markdown(run)
    assert "| pooling | 1 | 2 and 1 failed | **2.00** | 0.50 |" in report.markdown(run)
    assert report.markdown(run).count("| pooling: ") == 1
    assert "| pooling: loses | 1 | 0.50 | 2.00 µs | peer0 1.00 µs |" in report.markdown(run)
    assert len(ElementTree.fromstring(chart.svg(run)).findall(".//{*}circle")) == 4


def test_a_peer_whose_result_differs_is_shown_but_is_not_the_bar():
    measured = Measured(200e6, {"right": 300e6, "wrong": 100e6}, {"wrong": Fault("differs: y", ran=True)})
    blank = Result("start-up", "net", 1, [], unit="bytes")
    line = report.line(runner._measure(blank, Case("net", lambda _: measured), 0))
    assert line.endswith("1.50    200 MB  right 300 MB, wrong (100 MB), wrong differs: y")


def test_a_difference_of_times_has_no_ratio_and_may_be_negative():
    measured = Measured(2e-5, {"peer": -1.5e-3}, rivals=False)
    found = runner._measure(Result("new-size", "net", 1, ["new-size"]), Case("net", lambda _: measured), 0)
    assert report.line(found).endswith("20.0 µs  peer (-1.50 ms)")
    assert means([found]) == stalled([found]) == []


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (np.float32([1, 2]), np.float32([1, 2.01])),
        (np.float32([np.nan]), np.float32([0])),
        (np.ones((2, 1)), np.ones(2)),
        (np.int32([20_000_001]), np.int64([20_000_000])),
        ((np.ones(1), np.ones(1)), [np.ones(1)]),
    ],
)
def test_a_result_that_differs_is_not_timed(ours, theirs):
    with pytest.raises(AssertionError, match="differs from other"):
        check(Contest(lambda: ours, [Peer("other", lambda: theirs)]))
