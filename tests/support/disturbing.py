"""Presses Ctrl-C, or forks, at chosen points of a process's first use of Opwright.

Each trial runs in a fork of a fresh process, so every one starts with nothing imported, planned or loaded.
"""

import faulthandler
import itertools
import json
import os
import signal
import sys
import threading
import time
import traceback
import warnings

_PATIENCE_SECONDS = 120


def forked(function, *arguments):
    """Starts a child, whose exit code is the function's result, or 1 if it raises or hangs."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of fork with threads
        child = os.fork()
    if child:
        return child
    code = 1
    try:
        faulthandler.register(signal.SIGALRM, chain=True)
        signal.alarm(_PATIENCE_SECONDS)
        code = function(*arguments) or 0
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)


def exit_code(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def at_call(point, action):
    """Do `action` as this thread makes its call number `point` of a Python function."""
    calls = itertools.count()

    def trace(frame, event, argument):
        # Python itself drops what a finaliser or the callback of a weak reference raises.
        if next(calls) >= point and not _is_in_finaliser(frame):
            sys.settrace(None)
            action()

    sys.settrace(trace)


def _is_in_finaliser(frame):
    return any(
        each.f_code.co_name in ("__del__", "cb", "_remove", "remove")
        for each, _ in traceback.walk_stack(frame)
    )


def spread_points(work, count):
    """Call numbers: half of them spread over all of the work, and half over the modules that it imports."""
    reading, writing = os.pipe()

    def measure():
        names = []
        sys.settrace(lambda frame, event, argument: names.append(frame.f_code.co_name))
        work()
        sys.settrace(None)
        imports = [number for number, name in enumerate(names) if name == "<module>"]
        calls = range(int(len(names) * 0.98))  # the number varies a little
        shares = [(number + 0.5) / (count // 2) for number in range(count // 2)]
        points = {among[int(len(among) * share)] for among in (imports, calls) for share in shares}
        os.write(writing, json.dumps(sorted(points)).encode())

    assert exit_code(forked(measure)) == 0
    return json.loads(os.read(reading, 1 << 16))


def interrupted(work, point):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        at_call(point, lambda: signal.raise_signal(signal.SIGINT))
        work()
    except KeyboardInterrupt:
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
        work()
    else:
        raise AssertionError("Ctrl-C was lost")


def forked_meanwhile(work, point):
    reached, finished = threading.Event(), []

    def pause():
        reached.set()
        time.sleep(0.02)

    def first_use():
        at_call(point, pause)
        finished.append(work())

    thread = threading.Thread(target=first_use)
    thread.start()
    reached.wait()
    child = forked(work)
    thread.join()
    assert finished and exit_code(child) == 0


def failing_points(disturb, work, count):
    return [point for point in spread_points(work, count) if exit_code(forked(disturb, work, point))]
