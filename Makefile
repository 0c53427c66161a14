COMMIT  := $(shell git describe --always --dirty --abbrev=12 --exclude='*' 2>/dev/null)
VERSION := $(shell sed -n 's/^const release = "\(.*\)"/\1/p' game/version.go)
BUILD   := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X countersign/game.commit=$(COMMIT)'
LINT    ?= golangci-lint

.PHONY: build test race lint bench dist picture tours test-model

build:
	$(BUILD) -o countersign .

test:
	go test ./...

race:
	go test -race -timeout 30m ./...

lint:
	go vet ./...
	$(LINT) run ./...

bench:
	go test -p 1 -run '^$$' -bench . $$(go list ./... | grep -v /soak)
	GOMAXPROCS=1 go test -p 1 -run '^$$' -bench . ./game/internal/tools/soak ./game/internal/tools/prove

dist:
	BUILD="$(BUILD)" bash .ci/dist $(VERSION)

picture:
	go test ./game -run '^TestPicture$$' -count=1 -picture=../docs/countersign.svg

tours:
	go test ./game/internal/tools/suite -run '^TestWriteTours$$' -count=1 -timeout 30m -tours 200000

test-model:
	bash .ci/test-model
