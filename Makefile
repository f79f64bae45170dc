# A thin cover over the CMake presets. `make PRESET=asan test` runs the tests in another build.
PRESET ?= develop
BUILD := $(if $(filter develop,$(PRESET)),build,build/$(PRESET))
VENV := build/venv
CONFIGURE := cmake --log-level=WARNING
WITH_PYTHON := -DGRIDROUTE_PYTHON=ON -DPython_EXECUTABLE=$(CURDIR)/$(VENV)/bin/python

.PHONY: all demo test bench wheel js playground build/playground fuzz lint includes format clean developed

all:
	@scripts/install-packages build
	@scripts/install-packages geo || echo "Going on without GDAL"
	@$(CONFIGURE) --preset release > /dev/null
	@cmake --build build --target gridroute_command

demo: all
	@examples/demo.sh build/gridroute

test: developed
	scripts/test $(BUILD)

bench:
	@scripts/install-packages bench
	@$(MAKE) --no-print-directory developed
	@$(VENV)/bin/pip install --quiet --disable-pip-version-check -r bench/requirements.txt
	PYTHONPATH=$(BUILD)/python $(VENV)/bin/python -m bench $(ONLY)

wheel: $(VENV)/ready
	@scripts/install-packages build
	scripts/build-wheel build/wheel

js: js/node_modules/ready
	@scripts/install-packages build js
	@scripts/install-emscripten
	@scripts/build-js

playground: build/playground
	@cd playground && exec node_modules/.bin/vite preview

build/playground: js playground/node_modules/ready
	@cd playground && node_modules/.bin/vite build --logLevel warn
	@cat build/js/package/NOTICES playground/node_modules/@fontsource-variable/inter/LICENSE >> $@/licenses.txt

fuzz:
	@scripts/install-packages build test fuzz
	@$(CONFIGURE) --preset fuzz > /dev/null
	@cmake --build build/fuzz --target fuzz_targets
	fuzz/run $(ONLY)

lint: $(VENV)/ready js/node_modules/ready playground/node_modules/ready
	@scripts/install-packages build geo test lint
	@$(CONFIGURE) --preset lint $(WITH_PYTHON) > /dev/null
	scripts/lint

includes: $(VENV)/ready
	@scripts/install-packages build geo test
	scripts/check-includes

format: $(VENV)/ready js/node_modules/ready
	@scripts/install-packages lint
	scripts/lint --format

clean:
	rm -rf build

developed: $(VENV)/ready
	@scripts/install-packages build geo test
	@$(CONFIGURE) --preset $(PRESET) $(WITH_PYTHON) > /dev/null
	@cmake --build $(BUILD)

$(VENV)/ready: scripts/requirements.txt
	@scripts/install-packages test
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

%/node_modules/ready: %/package-lock.json
	@scripts/install-packages js
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' || \
	  { echo "The JavaScript tools need Node.js 20.19 or later, and this is $$(node --version)" >&2; false; }
	cd $* && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@
