PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: run demo check test lint bench drill

run: .venv/runs
	@$(BIN)/cutbook serve --port $(PORT)

demo: .venv/runs
	@$(BIN)/cutbook demo --port $(PORT)

check: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 tests/domain tests/service

test: .venv/tests
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/runs
	$(BIN)/python -m cutbook.ops.bench $(ONLY)

drill: .venv/runs
	$(BIN)/python -m cutbook.ops.bench $(or $(ONLY),drill bad-nights)

.venv/runs: pyproject.toml ops/requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cutbook needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement ops/requirements.txt --editable .
	@touch $@

.venv/tests: .venv/runs ops/requirements-dev.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement ops/requirements-dev.txt
	@touch $@
