PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
UV_VERSION := 0.13.15
# The last file that the web build writes.
BUNDLE := src/footlights/export/html/players/draco.js
WEB_SOURCES := $(shell git ls-files --cached --others --exclude-standard web 2>/dev/null || find web/src)

.PHONY: setup demo test test-full lint browser servers models generate benchmarks

setup: .venv/.synced $(BUNDLE)

demo: setup
	$(BIN)/footlights demo $(ARGS)

# Many tests start the command, so it is compiled even where Python keeps no bytecode itself.
test: lint browser servers models
	$(BIN)/python -m compileall -q src
	npm --prefix web test
	$(BIN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder $(ARGS)

# Adds the tests marked `full`, and more rounds of the rest.
test-full: export FOOTLIGHTS_FULL = 1
test-full: test

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run check

browser: .venv/.synced
	$(BIN)/python scripts/get_browser.py

servers: .venv/.synced
	$(BIN)/python scripts/get_servers.py

# The tests fetch the few voices that they use.
models: .venv/.synced
	$(BIN)/footlights models --no-voices

# Rewrites what derives from the models: TypeScript types and the reference page.
generate: .venv/.synced web/node_modules/.installed
	$(BIN)/python scripts/generate.py

benchmarks: setup browser
	for name in crowd edit_latency classroom story_map speech speech_denials meaning tone bvh restyling styles \
			following bodies gestures music partner perception rooms talkers endurance; do \
		$(BIN)/python benchmarks/$$name.py || exit; done

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv==$(UV_VERSION)

.venv/.synced: pyproject.toml uv.lock | $(BIN)/uv
	$(BIN)/uv sync --locked --all-extras --inexact --compile-bytecode --python $(BIN)/python
	touch $@

web/node_modules/.installed: web/package-lock.json
	npm --prefix web ci --include=dev --ignore-scripts
	touch $@

$(BUNDLE): web/node_modules/.installed $(wildcard $(WEB_SOURCES))
	npm --prefix web run build
