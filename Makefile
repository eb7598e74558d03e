PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
# Python keeps no bytecode where PYTHONDONTWRITEBYTECODE is set or the folder is read-only, and each start is then slow.
COMPILE := $(BIN)/python -m compileall -qq -j 0 -x '/(tests|kubernetes|mypyc?)/'

.PHONY: install run test lint bundle bytecode

install: .venv/.llama bytecode
	$(BIN)/dxpilot models fetch
	$(BIN)/dxpilot kg build

# The page needs no language model, and bytecode only for what it imports, so the rest is done behind it.
run: export PYTHONDONTWRITEBYTECODE :=
run: .venv/.installed
	$(BIN)/dxpilot models fetch embeddings
	$(BIN)/dxpilot kg build
	$(BIN)/python -m copilot_app.model.installation.background $(MAKE) bytecode .venv/.llama >.venv/background.log 2>&1 &
	$(BIN)/dxpilot serve

test: .venv/.installed-dev bytecode
	$(BIN)/dxpilot models fetch small
	DXPILOT_HOME=build/home $(BIN)/dxpilot kg build
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bundle:
	$(PYTHON) deploy/bundle.py $(BUNDLE_ARGS)

bytecode: .venv/.compiled
	$(COMPILE) kg_builder ehr_store copilot_app eval

.venv/.installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "DxPilot needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	grep -v '^llama-cpp-python==' requirements.txt >.venv/requirements.txt
	$(PIP) install --quiet --no-deps --no-compile -r .venv/requirements.txt
	$(PIP) install --quiet --no-deps --editable .
	touch $@

.venv/.compiled: .venv/.installed
	$(COMPILE) .venv/lib
	touch $@

.venv/.llama: .venv/.installed
	@echo "Installing llama.cpp. The first time, it is compiled, which takes up to ten minutes."
	CMAKE_ARGS="-DLLAVA_BUILD=OFF $(CMAKE_ARGS)" $(PIP) install --no-deps $$(grep '^llama-cpp-python==' requirements.txt)
	touch $@

.venv/.installed-dev: .venv/.llama requirements-dev.txt
	$(PIP) install --quiet -r requirements-dev.txt
	touch $@
