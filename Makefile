PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve test build lint bench

serve: $(READY)
	$(BIN)/mkdocs serve

test: $(READY)
	$(BIN)/pytest

build: $(READY)
	$(BIN)/mkdocs build --strict

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(READY)
	$(BIN)/python -m bench

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "svmbook needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@
