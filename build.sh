#!/usr/bin/env bash
# Builds, serves and tests Marginalia. It needs Go and Node, and installs the rest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# These are the same for every step, so that the steps share compiled packages.
export GOFLAGS="${GOFLAGS:-} -trimpath" CGO_ENABLED=0
linter=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.16.0
cache=$PWD/.cache
dist=${DIST:-$PWD/dist}

for_wasm() { GOOS=js GOARCH=wasm GOEXPERIMENT=simd,nojsonv2 "$@"; }
in_web() { (cd web && PATH=$PWD/node_modules/.bin:$PATH "$@"); }
announce() { printf '\n== %s\n' "$1"; }

install_packages() {
  if ! cmp -s web/package-lock.json web/node_modules/.installed; then
    in_web npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    cp web/package-lock.json web/node_modules/.installed
  fi
}

build() {
  if [[ -n $(ls -A "$dist" 2>/dev/null) && ! -e $dist/embed.html ]]; then
    echo "$dist holds something other than a built site, so it is left alone." >&2
    exit 1
  fi
  install_packages
  local work bundle
  mkdir -p "$cache"
  work=$(mktemp -d "$cache/build.XXXXXX")
  # shellcheck disable=SC2064 # $work is meant to be expanded now.
  trap "rm -rf '$work'" EXIT
  bundle=(esbuild --bundle --minify --log-level=warning --target=es2022 "--alias:wasm_exec=$(go env GOROOT)/lib/wasm/wasm_exec.js")

  for_wasm go build -ldflags='-s -w' -o "$work/lab.wasm" ./wasm/lab
  # Inlining costs every visitor bytes, so only the packages in inner loops keep it.
  for_wasm go build -ldflags='-s -w' -gcflags=all=-l \
    -gcflags={marginalia/engine/{corpus,ctm,glda,hdp,kernel,lda,matrix,metric,niw,sample},simd/...,math/...,runtime/...,internal/...}= \
    -o "$work/engine.wasm" ./wasm
  # vugu keeps its script in a string for eval. The page bundles it instead.
  # At each event that script would copy 350 properties of the target. The components read only its value.
  node -p "$(sed -n 's/^const jsHelperScript = //p' "$(go list -f '{{.Dir}}' github.com/vugu/vugu/domrender)/renderer-js-script.go")" |
    sed 's/\.target;for(let t in e)/.target;for(let t of["value"])/' >"$work/vugu.js"
  grep -q 'of\["value"\]' "$work/vugu.js" || { echo "vugu's script has changed; update its edit in build.sh." >&2 && exit 1; }
  in_web "${bundle[@]}" src/worker.ts --outfile="$work/worker.txt"
  in_web "${bundle[@]}" src/typeset.ts --platform=node --outfile="$work/typeset.cjs"
  in_web "${bundle[@]}" src/{page,theme,charts,offline,lecture,reveal-plugin}.ts lab=src/lab/page.ts lab-worker=src/lab/worker.ts \
    styles/{site,lecture}.css \
    "--alias:worker.txt=$work/worker.txt" "--alias:vugu-renderer=$work/vugu.js" \
    --alias:jschardet-modules=./node_modules/jschardet/build --alias:node:zlib=./src/lab/zlib.ts \
    --outdir="$work/assets" --entry-names='[name]' --asset-names='fonts/[name]' \
    --loader:.woff2=file --loader:.woff=empty --loader:.ttf=empty
  go run ./web/site -work "$work" -out "$work/site"
  rm -rf "$dist"
  mv "$work/site" "$dist"
}

# The binary is serve.go, built beside a copy of the site and a file that embeds it.
release() {
  local source=$cache/release
  rm -rf "$source" release
  mkdir -p "$source" release
  cp -R "$dist" "$source/site"
  cp serve.go "$source"
  cat >"$source/site.go" <<'GO'
package main

import (
	"embed"
	"io/fs"
)

//go:embed site
var site embed.FS

func init() { embedded, _ = fs.Sub(site, "site") }
GO
  go build -ldflags='-s -w' -o release/marginalia "$source"
  cp "$dist/marginalia.zip" release/
}

lint() {
  announce "Generated code is current"
  local generated=(engine/kernel/*_gen.go wasm/ui/*_gen.go docs/figures.md) before
  install_packages
  before=$(cat "${generated[@]}" | cksum)
  go generate ./...
  if [[ $before != "$(cat "${generated[@]}" | cksum)" ]]; then
    echo "go generate changed its output; review and commit it." >&2
    exit 1
  fi

  announce "Go lint, native and wasm"
  GOBIN=$cache/bin go install "$linter"
  "$cache/bin/golangci-lint" run
  for_wasm "$cache/bin/golangci-lint" run

  announce "Web lint and types"
  in_web biome ci --error-on-warnings .
  in_web tsc
}

test_go() {
  # Each slow check of the lessons runs once: the English claims in wasm, and the rest natively.
  announce "Go tests, native"
  go test -skip 'TestClaims/^en$' ./...
  announce "Go tests, wasm"
  # Go's wasm runtime has little room for environment variables, so pass only these.
  for_wasm go test -exec "env -i 'PATH=$(dirname "$(command -v node)"):/usr/bin:/bin' 'REFERENCE_DIR=${REFERENCE_DIR:-}' '$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" \
    -skip '//extremes|//seeking|/^ko$|TestEveryExercise' ./engine/... ./lessons/... ./wasm/wire ./wasm/player ./wasm/quiz ./wasm/lab/{read,words,session}
}

find_browser() {
  local name
  # The headless shell has no windows of its own to draw, and takes a third less time.
  for name in chromium-headless-shell chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

install_browser() {
  if [[ -z ${CHROMIUM:-} ]] && ! CHROMIUM=$(find_browser); then
    if [[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
      apt-get update -qq
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell >/dev/null
      CHROMIUM=$(find_browser)
    else
      in_web playwright install chromium # With CHROMIUM empty, Playwright uses this one.
    fi
  fi
  export CHROMIUM
}

test_browser() {
  announce "Browser tests"
  install_browser
  release
  in_web playwright test "$@"
}

case ${1:-build} in
build) build ;;
serve)
  (build)
  go build -o "$cache/bin/serve" .
  exec "$cache/bin/serve" -dir "$dist" "${@:2}"
  ;;
test)
  lint
  # Much of each of these keeps only one core busy.
  (
    install_browser
    build
  ) &
  trap wait EXIT # A failing test must not leave the build running.
  test_go
  wait $!
  test_browser
  ;;
release)
  build
  release
  ;;
bench)
  (build)
  install_browser
  go build -o "$cache/bin/serve" .
  node web/bench/main.js "${@:2}"
  ;;
test-engines)
  (build)
  web/engines/install.sh
  node web/engines/check.js "${@:2}"
  ;;
lint) lint ;;
test-go) test_go ;;
test-browser)
  build
  test_browser "${@:2}"
  ;;
*)
  echo "usage: ./build.sh [serve [-addr host:port] | test | release | bench [part…] | lint | test-go | test-browser [filter] | test-engines]" >&2
  exit 2
  ;;
esac
