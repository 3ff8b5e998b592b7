# For Linux and macOS. README.md says what to run on Windows.
PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
PARALLEL := -n auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-slow test-browsers audit test-postgres wheel bench check check-static messages install

run: install
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: install
	$(BIN)/pytest $(PARALLEL) -m "not audit and not slow" --ignore tests/browser --ignore tests/other_browsers

# Servers, proxies, backups, faults and the long runs.
test-slow: install
	$(BIN)/pytest $(PARALLEL) -m "slow and not audit"

# The pages in Chromium, and the main flows in WebKit and Firefox.
test-browsers: install
	$(BIN)/pytest $(PARALLEL) -m "not audit and not slow" tests/browser
	$(BIN)/pytest tests/other_browsers

# Accessibility and fit on a phone, for every kind of page.
audit: install
	$(BIN)/pytest $(PARALLEL) -m audit

# The same tests on a throwaway PostgreSQL. Those that start their own servers gain nothing by it.
test-postgres: install
	$(BIN)/python -m tests.postgres $(BIN)/pytest $(PARALLEL) tests/accounts tests/classes tests/evenings tests/exams tests/games tests/hands tests/live tests/offline tests/owner tests/path tests/practice tests/privacy tests/reference tests/test_*.py

# Builds a wheel and proves that it installs and serves outside the checkout.
# `make wheel ALSO_ON=python3.14` proves it on other Pythons too.
wheel: install
	rm -rf dist
	$(BIN)/pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .
	for python in $(BIN)/python $(ALSO_ON); do $(BIN)/python -m tests.installed dist/*.whl $$python || exit; done

BENCHMARKS ?= width engine answer checkpoints terms release budget live load moving
bench: install
	for name in $(BENCHMARKS); do $(BIN)/python -m tests.benchmarks.$$name || exit; done

check: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Lints the scripts, the style sheets and the Dockerfile. Only this target needs Node.
check-static:
	npx --yes @biomejs/biome@2.6.12 lint --config-path .ci/biome.jsonc --error-on-warnings static templates/worker.js
	@# It ends with success after a warning, so anything that it says fails.
	said=$$(npx --yes dockerfile-utils@0.16.3 lint deploy/Dockerfile) && test -z "$$said" || { echo "$$said"; false; }

install: .venv/installed

# Adds new words to each language's catalogue and drops unused ones. The options are in pyproject.toml.
messages: install
	$(BIN)/pybabel --quiet extract --output-file .venv/messages.pot
	$(BIN)/pybabel --quiet update --input-file .venv/messages.pot

# Installing also compiles the catalogues.
.venv/installed: requirements.txt pyproject.toml $(wildcard trainer/locale/*/LC_MESSAGES/*.po)
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tenbou needs Python 3.11 or newer: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@
