PYTHON ?= python3
BIN := .venv/bin

.PHONY: run web test bench crash format pin

run: .venv/.run
	@$(BIN)/scala40

# make web ARGS=--lan opens it to the home network.
web: .venv/.run
	@$(BIN)/scala40 web $(ARGS)

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --dist worksteal -rfEs

bench: .venv/.dev
	$(BIN)/python -m tests.bench

crash: .venv/.dev
	$(BIN)/python -m tests.crash --kills 200 --games 100

format: .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# Needs uv. Run it after changing the dependencies in pyproject.toml.
PIN := uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
pin:
	$(PIN) -o requirements.txt
	$(PIN) --extra dev -c requirements.txt -o requirements-dev.txt

.venv/.run: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "scala40 needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up .venv (first run only)..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install -q -r requirements.txt -e . >&2
	@touch $@

.venv/.dev: .venv/.run requirements-dev.txt
	$(BIN)/pip install -q -r requirements-dev.txt
	@touch $@
