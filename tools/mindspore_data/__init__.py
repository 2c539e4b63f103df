"""Makes tests/data/mindspore: what MindSpore declares, and what it computes."""
