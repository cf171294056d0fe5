#!/usr/bin/env bash
# Duels the built `master` against that of release 1, which plays as an outside bot named `first`.
# Usage: bash scripts/duel-release-1.sh --p1 master@600 --p2 first@600 --rounds 200
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
git archive 3959545 src | tar -x -C "$folder"
ln -s "$PWD/node_modules" "$folder/node_modules"
cat > "$folder/bot.ts" << 'BOT'
import { createInterface } from 'node:readline';
import { plan } from './src/ai/planners';
import { parseBoard } from './src/rules/notation';

const read = (side) => ({ ...side, board: parseBoard(side.board) });
for await (const line of createInterface({ input: process.stdin })) {
  const view = JSON.parse(line);
  const { keys } = plan('master', { ...read(view), opponent: read(view.opponent) }, 15);
  console.log(JSON.stringify({ keys }));
}
BOT
npx rolldown "$folder/bot.ts" --platform node --file "$folder/bot.mjs" > /dev/null
node "${MARBLES:-dist/cli/marbles.js}" duel --bot "first=node $folder/bot.mjs" "$@"
