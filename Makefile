# Every target sets up what it needs, in .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal

# The tests start hundreds of processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: generate test test-slow test-ops test-bounds test-gpu test-arm fuzz lint bench

generate: $(VENV)/.base
	$(BIN)/opwright generate

# make test K=gelu runs the tests that match, slow ones too.
test: generate $(VENV)/.dev
	$(PYTEST) $(if $(K),-m "not gpu" -k "$(K)",-m "not slow and not gpu") $(ARGS)

test-slow: generate $(VENV)/.dev
	$(PYTEST) -m "slow and not gpu" $(ARGS)

# Every case of every op in every dtype; and the same with a check before each access to memory.
test-ops: generate $(VENV)/.dev
	OPWRIGHT_TEST_THOROUGH=1 $(PYTEST) tests/ops/test_every_op.py tests/runtime/testing $(if $(K),-k "$(K)") $(ARGS)

test-bounds:
	OPWRIGHT_BOUNDS_CHECK=1 $(MAKE) test-ops

test-gpu: generate $(VENV)/.dev $(VENV)/.cuda
	$(BIN)/python -m pytest -rs -m gpu tests/runtime/cuda $(ARGS)

# Under an emulator, which it sets up in .arm.
test-arm: generate
	PYTHON=$(BIN)/python .ci/arm

ROUNDS ?= 5000
fuzz: generate $(VENV)/.dev
	OPWRIGHT_FUZZ_ROUNDS=$(ROUNDS) $(PYTEST) tests/fuzz $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

bench: generate $(VENV)/.dev $(VENV)/.torch $(VENV)/.openvino
	$(BIN)/python -m benchmarks $(ARGS)

$(VENV)/.base: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev $(VENV)/.cuda: $(VENV)/.%: $(VENV)/.base
	$(INSTALL) --editable ".[$*]"
	@touch $@

$(VENV)/.torch: $(VENV)/.base
	$(BIN)/python -c "import torch" 2>/dev/null || $(INSTALL) torch==2.13.0
	@touch $@

$(VENV)/.openvino: $(VENV)/.base
	$(INSTALL) openvino
	@touch $@
