# A thin cover over the CMake presets. `make PRESET=asan test` runs the tests in another build.
PRESET ?= develop
BUILD := $(if $(filter develop,$(PRESET)),build,build/$(PRESET))
VENV := build/venv

.PHONY: all demo test bench fuzz lint format clean developed

all:
	@scripts/install-packages build
	@cmake --preset release --log-level=WARNING > /dev/null
	@cmake --build build --target gridroute_command

demo: all
	@examples/demo.sh build/gridroute

test: developed
	ctest --test-dir $(BUILD) --output-on-failure --no-tests=error --parallel 2
	GRIDROUTE=$(BUILD)/gridroute $(VENV)/bin/pytest -q -rs

bench:
	@scripts/install-packages bench
	@$(MAKE) --no-print-directory developed
	$(VENV)/bin/python -m bench $(ONLY)

fuzz:
	@scripts/install-packages build test fuzz
	@cmake --preset fuzz --log-level=WARNING > /dev/null
	@cmake --build build/fuzz --target fuzz_targets
	fuzz/run $(ONLY)

lint: $(VENV)/ready
	@scripts/install-packages build test lint
	scripts/lint

format: $(VENV)/ready
	@scripts/install-packages lint
	scripts/lint --format

clean:
	rm -rf build

developed: $(VENV)/ready
	@scripts/install-packages build test
	@cmake --preset $(PRESET) --log-level=WARNING > /dev/null
	@cmake --build $(BUILD)

$(VENV)/ready: scripts/requirements.txt
	@scripts/install-packages test
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
