"""The benchmark's command line."""

import argparse
import shlex
import sys
from pathlib import Path

from . import chart, machine, report
from .results import Run


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if options.load:
        run = Run.load(options.load)
    else:
        from . import runner

        names = [f"{group} {case.name}" for group, _, case in runner.chosen_cases(options.filters)]
        if not names:
            parser.error(f"no case matches {shlex.join(options.filters)}; --list shows them all")
        if options.list:
            print(*names, sep="\n")
            return 0
        settings = ["--threads", ",".join(map(str, options.threads)), "--seconds", f"{options.seconds:g}"]
        command = shlex.join(["python", "-m", "benchmarks", *options.filters, *settings])
        run = Run(command, machine.hardware(), machine.versions(), [])
        for result in runner.run(options.filters, options.threads, options.seconds):
            print(report.line(result), flush=True)
            run.results.append(result)
            if options.json:
                run.save(options.json)  # so that a run that is cut short still leaves its results
    print(*report.summary(run.results), sep="\n")
    if options.json:
        run.save(options.json)
    if options.markdown:
        options.markdown.write_text(report.markdown(run), encoding="utf-8")
    if options.svg:
        options.svg.write_text(chart.svg(run), encoding="utf-8")
    return int(any(result.error for result in run.results))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks", description="Time Opwright against its peers.")
    add = parser.add_argument
    add("filters", nargs="*", metavar="FILTER", help='a group, words of a case, or both: "pooling nhwc"')
    add("--threads", type=thread_counts, default=[1, 2], metavar="1,2", help="thread counts to run at")
    add("--seconds", type=float, default=0.8, help="timing for a repeated call, over all sides (default 0.8)")
    add("--list", action="store_true", help="name the cases and run nothing")
    add("--json", type=Path, metavar="FILE", help="write the results")
    add("--markdown", type=Path, metavar="FILE", help="write the tables")
    add("--svg", type=Path, metavar="FILE", help="write the chart")
    add("--load", type=Path, metavar="FILE", help="take the results from an earlier --json and run nothing")
    return parser


def thread_counts(text: str) -> list[int]:
    counts = list(dict.fromkeys(int(part) for part in text.split(",")))
    if min(counts) < 1:
        raise ValueError(text)
    return counts


if __name__ == "__main__":
    sys.exit(main())
