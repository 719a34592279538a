# make run, make test, make build, make install, make dist, make lint, make bench.
# docs/development.md describes every target.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
ADDR    ?= 127.0.0.1:8000
WASM    := GOOS=js GOARCH=wasm
BUILD   := go build -trimpath -buildvcs=false
LINK    := -ldflags='-s -w -X nqueens/internal/cli.version=$(VERSION)'
TOOLS   := $(CURDIR)/.tools

# Without inlining the wasm is 7% smaller, which its size budgets need. The searches keep it.
SMALL := -ldflags='-s -w' -gcflags=all=-l
FAST  := -gcflags='nqueens/solver/...=' -gcflags=simd/archsimd= -gcflags=math/bits=

# wasm SIMD needs a newer Go than the rest, which the go command fetches.
# Without it, or with SIMD=off, the worker gets the scalar path: the same results, a little slower.
SIMD_GO  := GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd
WORKER_GO = $(if $(filter off,$(SIMD)),,$(shell $(SIMD_GO) go version >/dev/null 2>&1 && echo $(SIMD_GO)))

# The packages that are only ever built for the browser, and those that are never.
BROWSER_PACKAGES := . ./app/... ./solver/...

.PHONY: run build site install dist test test-wasm browsers csplib fuzz lint bench screenshots chromium clean

run: build
	bin/nqueens serve --addr $(ADDR)

build: site
	CGO_ENABLED=0 $(BUILD) $(LINK) -o bin/nqueens .

site:
	@mkdir -p web/wasm
	$(WASM) $(BUILD) $(SMALL) -o web/wasm/page.wasm .
	@cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > web/wasm/page_exec.js
	@$(if $(WORKER_GO),:,echo "Go 1.27 is not to be had, or SIMD=off: building the worker with the scalar path.")
	$(WORKER_GO) $(WASM) $(BUILD) $(SMALL) $(FAST) -o web/wasm/worker.wasm ./app/worker
	@cat "$$($(WORKER_GO) go env GOROOT)/lib/wasm/wasm_exec.js" > web/wasm/worker_exec.js
	go run ./web/site/build

install: site
	CGO_ENABLED=0 go install -trimpath -buildvcs=false $(LINK) .

dist: build
	go run ./internal/dist '$(VERSION)'

test: build chromium
	go test -timeout 15m ./...
	go test -tags purego ./solver/internal/halves

clean:
	rm -rf bin dist .tools web/wasm web/built/site
