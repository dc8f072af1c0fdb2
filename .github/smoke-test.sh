#!/usr/bin/env bash
# Uses the commands of an installed Wildshift. Run it from the top of a clone, with the program's path.
set -euo pipefail
wildshift=$1
work=$(mktemp -d)
library=(--library "$work/smoke.wildshift")

"$wildshift" roll hero "${library[@]}"
forecast=$("$wildshift" forecast "The toll bridge" --fights 200000 --workers 2 --json "${library[@]}")
grep '"compiled": true' <<<"$forecast"
"$wildshift" import packaging/samples/* --dry-run "${library[@]}"
"$wildshift" export "The toll bridge" --format pdf --output "$work/odds.pdf" "${library[@]}"
"$wildshift" export Furor --format png --output "$work/furor.png" "${library[@]}"
