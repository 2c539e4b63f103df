import os
import signal

# Tests must reach the planner, and some change it. Those of the cache of models turn it on themselves.
os.environ["OPWRIGHT_MODEL_CACHE_MIB"] = "0"

# A shell's background job ignores Ctrl-C, and the tests that end an endless loop with it would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)
