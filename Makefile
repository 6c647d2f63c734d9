PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NODE_BIN := .venv/node/node_modules/.bin
NPM_INSTALL := npm install --include dev --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel error
# More workers than a small machine has cores, since many tests wait. Their processes share the compiled source.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 4 --dist loadfile

# Every script is checked but these, which have no types. One that is rewritten comes off the list.
UNCHECKED := $(patsubst %,api/console/static/%.js,dom felt forms replay)
WORKER := api/console/static/offline.js
TSC := $(NODE_BIN)/tsc --checkJs --noEmit --noResolve --strict --target es2023 --module es2022
SCRIPTS = $(filter-out $(UNCHECKED),$(shell find api ops tests -name '*.js' -o -name '*.mjs' -o -name '*.mts' -o -name '*.d.ts'))

.PHONY: run demo check test lint mutants bench drill

run: .venv/runs
	@$(BIN)/cutbook serve --port $(PORT)

demo: .venv/runs
	@$(BIN)/cutbook demo --port $(PORT)

check: lint
	$(PYTEST) -m "not long" tests/domain tests/service

test: .venv/tests
	$(PYTEST) -m "not long"

mutants: .venv/tests
	$(BIN)/python -m cutbook.ops.mutants $(ONLY)

lint: .venv/tests .venv/node/checkers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings $(SCRIPTS)
	$(TSC) $(filter-out tests/% $(WORKER),$(SCRIPTS))
	$(TSC) --lib es2023,webworker $(WORKER)

bench: .venv/runs
	$(BIN)/python -m cutbook.ops.bench $(ONLY)

DRILLS = $(or $(ONLY),tests failover drill bad-nights)
drill: .venv/tests .venv/generator/installed
	$(if $(filter tests,$(DRILLS)),$(PYTEST) -m long)
	$(if $(filter-out tests,$(DRILLS)),$(BIN)/python -m cutbook.ops.bench $(filter-out tests,$(DRILLS)))

.venv/runs: pyproject.toml ops/requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cutbook needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement ops/requirements.txt --editable .
	@touch $@

.venv/tests: .venv/runs ops/requirements-dev.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement ops/requirements-dev.txt
	@touch $@

# The generators of clients need other versions of typer, httpx and TypeScript, so they have an environment of their own.
.venv/generator/installed: ops/requirements-generator.txt ops/scripts/generator.json | .venv/runs
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	cp ops/scripts/generator.json $(@D)/package.json
	! command -v npm >/dev/null || $(NPM_INSTALL) --prefix $(@D)
	@touch $@

.venv/node/checkers: ops/scripts/package.json
	@command -v npm >/dev/null || { echo "make lint needs Node.js and npm." >&2; exit 1; }
	mkdir -p $(@D) && cp $< $(@D)
	$(NPM_INSTALL) --prefix $(@D)
	@touch $@
