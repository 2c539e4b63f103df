import os

# Tests must reach the planner, and some change it. Those of the cache of models turn it on themselves.
os.environ["OPWRIGHT_MODEL_CACHE_MIB"] = "0"
