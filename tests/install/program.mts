// Runs in an empty folder, against the installed package. It has no types of Node or of the DOM.
import { duel, formatBoard, InputError, type OwnBot, parseBoard, readReplay, solve } from 'lose-your-marble';

const BOARD = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';

const mine: OwnBot = {
  name: 'mine',
  stepMs: 200,
  plan: async ({ board }) => solve(board, { planner: 'exact' }).keys ?? 'T',
};

function expectEqual(actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`Expected ${expected}, but got ${actual}`);
}

/** The arguments are the command's own replay, and what it printed for that duel and for the replay. */
export async function check(file: Uint8Array, duelJson: string, replayJson: string): Promise<void> {
  expectEqual(formatBoard(parseBoard(BOARD)), BOARD);
  expectEqual(solve(parseBoard(BOARD), { weight: 1 }).keys, 'RD');
  expectEqual(
    solve(BOARD, { heuristic: (board, colour) => Number(!board.columns[0].marbles.includes(colour)) }).keys,
    'RD',
  );
  expectEqual((await duel({ p1: mine, p2: 'level1', rounds: 2 })).wins.join(), '2,0');
  expectEqual(JSON.stringify(await duel({ p1: 'paper:weight=1', p2: 'level6', rounds: 2 })), duelJson.trim());
  expectEqual(JSON.stringify({ ...readReplay(file), play: undefined }), replayJson.trim());
  // @ts-expect-error The types are real ones, and know the planners.
  const refusal = await (async () => solve(BOARD, { planner: 'guess' }))().catch((error: unknown) => error);
  expectEqual(refusal instanceof InputError, true);
}
