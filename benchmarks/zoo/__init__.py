"""Today's models, built with the real exporters and quantisers: `python -m benchmarks.zoo --help`.

`lab` is where they lie and is all that the benchmark needs. `recipes` runs in the exporters' own venv.
"""
