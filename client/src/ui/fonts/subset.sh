#!/bin/sh
# Makes the font files beside it. Needs `pip install fonttools brotli`.
set -eu
cd "$(dirname "$0")"
whole=$(mktemp)
trap 'rm "$whole"' EXIT

subset() {
  for part in latin latin-ext; do
    # Kerning works only within one file, and accented letters seldom meet.
    if [ $part = latin ]; then features=kern,tnum; else features=; fi
    fonttools varLib.instancer --quiet --no-recalc-timestamp -o "$whole" \
      "../../../node_modules/@fontsource-variable/$2/files/$2-$part-wght-normal.woff2" "wght=$3"
    pyftsubset "$whole" --unicodes=20-17F,218-21B,2013-2026,20AC --layout-features="$features" --name-IDs='*' \
      --flavor=woff2 --output-file="$1-$part.woff2"
  done
}

subset text figtree 400:700
subset headings fraunces 530
