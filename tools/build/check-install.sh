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
package=node_modules/lose-your-marble

$marbles solve 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3' --json | grep -q '"keys":"RD"'
$marbles duel --p1 paper:weight=1 --p2 level6 --rounds 2 --save match.json --json > duel.out
$marbles replay match.json --json > replay.out
$marbles solve 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3' --heuristic 'd + 2*max(0, 3-n)' --json | grep -q '"keys":"RD"'
$marbles sweep --vary weight --values 1,5 --p1 paper --boards $package/assets/positions.jsonl --csv | grep -q '^5,paper@300,395,'

# A strict program and the starter, compiled with no types but the package's own and, for the starter, Node's.
tsc="$repository/node_modules/.bin/tsc --strict --module nodenext --target es2022 --lib es2022"
cp "$repository/tests/install/program.mts" $package/examples/bot.mts .
$tsc program.mts
$tsc bot.mts --types node --typeRoots "$repository/node_modules/@types"
node --input-type=module --eval "
  import { readFileSync as read } from 'node:fs';
  import { check } from './program.mjs';
  await check(read('match.json'), read('duel.out', 'utf8'), read('replay.out', 'utf8'));"
$marbles duel --bot 'mine=node bot.mjs' --p1 mine --p2 level1 --json | grep -q '"wins":\[1,0\]'

$marbles --port 0 > server.out &
server=$!
timeout 20 sh -c 'until grep -q http server.out; do sleep 0.1; done'
cd "$repository"
MARBLES_URL=$(grep -o 'http.*' "$folder/server.out") npx playwright test --grep 'one key on the title'
echo "The package installs and works from $source"
