#!/usr/bin/env bash
# Installs the package into an empty folder, from its tarball or (with "git") from this repository, and uses it there.
set -euo pipefail
repository=$(git rev-parse --show-toplevel)
folder=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$folder"' EXIT

if [ "${1:-}" = git ]; then
  source="git+file://$repository"
else
  source="$folder/$(cd "$repository" && npm pack --silent --pack-destination "$folder" | tail -n 1)"
fi
cd "$folder"
echo '{}' > package.json
npm install --silent --no-audit --no-fund "$source"
marbles=node_modules/.bin/marbles

$marbles solve 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3' --json | grep -q '"keys":"RD"'
$marbles duel --p1 master --p2 paper --rounds 2 --save match.json --json > duel.out
$marbles replay match.json --json | cmp - duel.out

$marbles --port 0 > server.out &
server=$!
timeout 20 sh -c 'until grep -q http server.out; do sleep 0.1; done'
cd "$repository"
MARBLES_URL=$(grep -o 'http.*' "$folder/server.out") npx playwright test --grep 'one key on the title'
echo "The package installs and works from $source"
