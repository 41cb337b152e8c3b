#!/usr/bin/env bash
# Installs the last commit in each of the three ways, and runs the demo from each, outside any checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
module=$(go list -m)
version=v0.0.0-install.g$(git rev-parse --short=12 HEAD)
modules=$(go env GOMODCACHE)
work=$(mktemp -d)
# Under root, PostgreSQL runs as another user, who must be able to pass through.
chmod 711 "$work"
demo=

clean_up() {
  [[ -z $demo ]] || { kill "$demo" 2>/dev/null; wait "$demo"; } || true
  chmod -R u+w "$modules/$module@$version" 2>/dev/null || true
  rm -rf "$work" "${modules:?}/$module@$version" "$modules/cache/download/$module/@v/$version".*
}
trap clean_up EXIT

fail() { echo "$1" >&2; exit 1; }

# runs_demo WAY tries the binary in that folder: its version, its pages, a script of theirs, and its API.
runs_demo() {
  local usher=$work/$1/usher log=$work/$1.log shop= page script
  : >"$log"
  (cd / && exec "$usher" demo --data "$work/$1-data" --listen 127.0.0.1:0) >"$log" 2>&1 &
  demo=$!
  until [[ -n $shop ]]; do
    kill -0 "$demo" 2>/dev/null || fail "The demo ended: $(cat "$log")"
    sleep 0.2
    shop=$(sed -n 's/^ *Shop: //p' "$log")
  done
  for page in / /admin /scan; do
    script=$(curl -fsS "$shop$page" | grep -o '/assets/[^"]*\.js' | sed -n 1p)
    curl -fsS -o /dev/null "$shop$script"
  done
  [[ $(curl -fsS "$shop/graphql" -H 'Content-Type: application/json' -d '{"query": "{ event(slug: \"school-ball\") { slug } }"}') == *'"slug":"school-ball"'* ]] ||
    fail "The demo has no school ball."
  kill "$demo"
  wait "$demo"
  demo=
  echo "ok  $1: $("$usher" version)"
}

git clone -q "file://$checkout" "$work/source"
(cd "$work/source" && GOBIN=$work/clone go install .)
runs_demo clone

(cd "$work/source" && TARGETS=$(go env GOOS)/$(go env GOARCH) VERSION=$version OUT=$work/release scripts/release.sh >/dev/null)
(cd "$work/release" && if command -v sha256sum >/dev/null; then sha256sum -c SHA256SUMS; else shasum -a 256 -c SHA256SUMS; fi >/dev/null)
mkdir "$work/archive"
tar -C "$work/archive" --strip-components 1 -xzf "$work"/release/*.tar.gz

# The proxy has Usher, and Go's own cache serves as the proxy for all that Usher needs.
proxy=$work/proxy/$module/@v
mkdir -p "$proxy"
echo "$version" >"$proxy/list"
echo "{\"Version\": \"$version\"}" >"$proxy/$version.info"
cp "$work/source/go.mod" "$proxy/$version.mod"
git -C "$work/source" archive --format zip --prefix "$module@$version/" -o "$proxy/$version.zip" HEAD
rm -rf "$work/source"
runs_demo archive

(cd "$work" && GOPROXY=file://$work/proxy,file://$modules/cache/download GOSUMDB=off GOBIN=$work/module go install "$module@$version")
runs_demo module
