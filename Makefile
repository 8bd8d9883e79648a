# The module needs Go 1.27's wasm SIMD. The go command fetches that toolchain by itself.
SIMD := GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd GOARCH=wasm
BUILD := go build -buildvcs=false -trimpath -ldflags='-s -w'
MODULE := host/module/hebb.wasm
NPM_INSTALL := npm ci --ignore-scripts --no-audit --no-fund
STATICCHECK := build/staticcheck-v0.8.2
DIST := build/dist
# Go's wasm runner has little room for environment variables, so it gets only these.
RUN_WASM := env -i 'PATH=$$PATH' 'HEBB_BENCH_DATA=$$HEBB_BENCH_DATA' bash '$$($(SIMD) go env GOROOT)/lib/wasm/go_js_wasm_exec'
PLATFORMS := linux-amd64 linux-arm64 linux-arm darwin-amd64 darwin-arm64 windows-amd64

.PHONY: run dist test test-go test-quality test-js test-arm64 test-32bit bench soak experiments module debug-module check-module package lint generate

run:
	@mkdir -p build
	go run ./examples/classify -report build/report.html

# Static binaries, each with the committed module inside. make dist PLATFORMS=linux-arm64 builds one.
# ARMv6 code runs on every Raspberry Pi. Without gonum's assembly, native core rounds as the module does.
dist:
	for platform in $(PLATFORMS); do \
	  export CGO_ENABLED=0 GOARM=6 GOOS=$${platform%-*} GOARCH=$${platform#*-}; \
	  $(BUILD) -tags noasm -o "$(DIST)/hebb-$$platform$$(go env GOEXE)" ./host/cmd/hebb || exit; \
	done

# The JavaScript tests leave a core free.
test: test-go
	$(MAKE) -j2 test-quality test-js

test-go: module
	go test $$(go list ./... | grep -v /tests/quality)
	go test -gcflags=-d=checkptr ./core/simd
	$(SIMD) GOOS=js go test -exec="$(RUN_WASM)" ./core/simd

# These fit thousands of models, which takes a quarter as long with the module's SIMD as in plain Go.
test-quality:
	$(SIMD) GOOS=js go test -c -o build/quality-linked.wasm ./tests/quality
	go run ./internal/tighten -skip diagnostics,order,names,traces build/quality-linked.wasm build/quality.wasm
	cd tests/quality && eval "$(RUN_WASM)" ../../build/quality.wasm

test-js: package www-build build/js/hebb.wasm
	node --expose-gc --test --test-reporter=spec tests/*/*.test.js

# Apart from make test, since it compiles everything for a second architecture and then emulates it.
test-arm64:
	go test -v -count=1 -run Arm64 ./tests/install -arm64

# The same for 386 and ARM, where the host runs core natively.
test-32bit:
	go test -v -count=1 -timeout 1h -run 32Bit ./tests/install -32bit

# The playground: static files in build/www, served on loopback.
.PHONY: www www-build
www: www-build
	npm run --silent --prefix www serve

www-build: package www/node_modules/.package-lock.json
	npm run --silent --prefix www build

# The packed package in Deno, Bun, workerd, bundlers and notebooks. These are a large download, so make test leaves them out.
.PHONY: test-runtimes test-firefox
test-runtimes: package tests/runtimes/node_modules/.package-lock.json
	node --test-reporter=spec tests/runtimes/main.js

# The packed package, and the main job of each page of the playground, in the firefox-esr on PATH.
test-firefox: www-build tests/firefox/node_modules/.package-lock.json
	node --test --test-concurrency=1 --test-reporter=spec tests/firefox/entries.js tests/firefox/playground.js

# Exported models in onnxruntime-web, which is also a large download.
.PHONY: test-onnx
test-onnx: tests/export/onnx/node_modules/.package-lock.json
	go test -count=1 ./tests/export/onnx

# make bench ONLY='pca.*digits' runs the rows whose names match.
bench: package tests/bench/node_modules/.package-lock.json
	node --expose-gc tests/bench/main.js '$(ONLY)'

# Checks over long runs that memory stays flat and that time follows the rows.
soak: package
	node tests/soak/main.js '$(ONLY)'

# make load DURATION=5s shortens the run.
.PHONY: load
load:
	go build -o build/hebb ./host/cmd/hebb
	go run ./tests/load -hebb build/hebb -duration $(or $(DURATION),1m) -baseline '$(BASELINE)'

# Rewrites the results in docs/experiments.md and docs/figures. Without assembly, core gives the module's bytes.
experiments: module
	go run -tags noasm ./tests/experiments -only '$(ONLY)'

# The rename keeps a half-written module from programs that are reading it.
module: build/hebb.wasm
	cmp -s $< $(MODULE) || { cp $< build/hebb.$$$$ && mv build/hebb.$$$$ $(MODULE); }

# The module as Go's linker wrote it, with the names of functions and with line numbers for stack traces.
debug-module:
	$(SIMD) GOOS=wasip1 go build -buildvcs=false -trimpath -buildmode=c-shared -o build/hebb-debug.wasm ./wasm

check-module: build/hebb.wasm
	@cmp $< $(MODULE) || { echo "$(MODULE) is stale: run make module and commit it"; exit 1; }

package: module node_modules/.package-lock.json
	npm run --silent build

# staticcheck does not count a wasm export as a use, so its check for unused code is off there.
lint: $(STATICCHECK) node_modules/.package-lock.json www/node_modules/.package-lock.json
	@files=$$(gofmt -l $$(git ls-files -co --exclude-standard '*.go')) && test -z "$$files" || { echo "run gofmt -w on: $$files"; exit 1; }
	go run ./internal/generate -check
	go vet ./...
	$(SIMD) GOOS=wasip1 go vet ./wasm/... ./internal/exports ./core/simd
	$(SIMD) GOOS=js go vet ./wasm/... ./internal/exports ./core/simd
	$(STATICCHECK) ./...
	GOOS=wasip1 GOARCH=wasm $(STATICCHECK) -checks=inherit,-U1000 ./wasm/...
	npm run --silent lint
	npx tsc -p www

generate:
	go generate ./core/... ./host ./host/durable
	go run ./internal/generate

# Go's own cache decides whether these two are current.
.PHONY: build/hebb.wasm build/js/hebb.wasm

# make module SKIP=fences,splats switches those passes of tighten off.
build/hebb.wasm:
	$(SIMD) GOOS=wasip1 $(BUILD) -buildmode=c-shared -o build/linked.wasm ./wasm
	go run ./internal/tighten -skip '$(SKIP)' build/linked.wasm $@

# For pages that already run wasm_exec.js.
build/js/hebb.wasm:
	$(SIMD) GOOS=js $(BUILD) -o $@ ./wasm
	install -m 644 "$$($(SIMD) GOOS=js go env GOROOT)/lib/wasm/wasm_exec.js" build/js/wasm_exec.js

$(STATICCHECK):
	GOBIN='$(CURDIR)/build' go install honnef.co/go/tools/cmd/$(subst -,@,$(@F))
	mv build/staticcheck $@

node_modules/.package-lock.json: package-lock.json
	$(NPM_INSTALL)

tests/%/node_modules/.package-lock.json: tests/%/package-lock.json
	cd tests/$* && $(NPM_INSTALL)

www/node_modules/.package-lock.json: www/package-lock.json
	cd www && $(NPM_INSTALL)
