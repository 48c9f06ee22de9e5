PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint tools

run: .venv/.run
	@$(BIN)/aceydeucey

test: lint
	$(BIN)/pytest -n 2

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

tools:
	@scripts/install-test-tools

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv (once) ..."
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.run

node_modules/.installed: package-lock.json | tools
	npm ci --no-audit --no-fund
	@touch $@
