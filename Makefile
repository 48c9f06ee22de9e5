PYTHON ?= python3
BIN := .venv/bin
PORT ?= 8000

# The tests start many programs, and each would compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site site-run other-browsers test quick protocol test-lowest lint kernels tools

run: .venv/.run
	@$(BIN)/aceydeucey

# The game as plain files, for any static host.
site: .venv/.site node_modules/.installed
	@PYTHONPATH=scripts $(BIN)/python -m site_build

site-run: site
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory site $(PORT)

# A whole game on the site in Firefox and WebKit.
other-browsers: .venv/.dev site
	$(BIN)/python scripts/other_browsers.py

test: tools .venv/.dev .venv/.site
	@$(MAKE) --no-print-directory --jobs=2 site kernels lint
	$(BIN)/pytest -n 2 --dist worksteal

# For everyday use: ruff, the import contracts, and the tests that need no browser, server or terminal.
quick: kernels
	$(BIN)/ruff check .
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 --dist worksteal $(addprefix tests/,app players records rules store table text)

# The same tests, or those in TESTS, with the oldest version that pyproject.toml allows of each dependency.
test-lowest: tools .venv/.dev node_modules/.installed
	$(BIN)/pip install --quiet uv
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct --editable '.[dev]'
	build/lowest/bin/pytest $(TESTS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/protocol_types.py --check
	npm run --silent lint

# The page's types, after a change to app/protocol.
protocol: .venv/.dev
	$(BIN)/python scripts/protocol_types.py

# Once, rather than in each of the processes that the first tests start side by side.
kernels: .venv/.dev
	$(BIN)/python -c 'import aceydeucey.engine as engine; engine.warm_up()'

tools:
	@scripts/install-test-tools

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv (once) ..."
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.site: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable '.[site]'
	@touch $@ .venv/.run

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable '.[dev]'
	@touch $@ .venv/.run

node_modules/.installed: package-lock.json
	@scripts/install-test-tools --only-node
	npm ci --no-audit --no-fund
	@touch $@
