#!/usr/bin/env bash
# Runs the client's npm scripts in turn, after installing its packages if they are stale.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/needs.sh

if ! has_node; then
  echo "Working on the client needs Node.js 20.19 or later, with npm: https://nodejs.org/en/download" >&2
  exit 1
fi

cd client
installed=node_modules/.package-lock.json
if [[ ! -e $installed || package-lock.json -nt $installed ]]; then
  npm ci --no-audit --no-fund
fi
for script in "$@"; do
  npm run "$script"
done
