// The bot protocol: one JSON object a line, to and from another program.
import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import * as v from 'valibot';
import type { BotView, Plan, SideView } from '../core/ai/view';
import { InputError, quote } from '../core/common/input-error';
import { formatBoard } from '../core/rules/notation';

const SILENCE_MS = 10_000;
/** For what a bot wrote just before it exited to arrive. */
const LAST_WORDS_MS = 200;
const MAX_ANSWER_LENGTH = 65_536;
const SILENT = `was silent for ${SILENCE_MS / 1000} s; end each answer with a newline, and flush the output after it`;
const DEBUG_HINT = 'debug lines belong on standard error';
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

const answerSchema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({ keys: v.pipe(v.string(), v.regex(/^[LRUDT]*$/)) }),
);

const encodeSide = ({ board, counter, incoming }: SideView): object => ({
  board: formatBoard(board),
  counter,
  incoming,
});

interface Waiter {
  resolve(plan: Plan): void;
  reject(error: Error): void;
  timer: NodeJS.Timeout;
}

export class OutsideBot {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  /** A round can end with a question unanswered, so two may be open at once. */
  private readonly waiters: Waiter[] = [];
  private unfinishedLine = '';
  private failure: InputError | null = null;

  constructor(
    private readonly name: string,
    command: string,
  ) {
    // Its own process group lets `stop` end the program as well as the shell that started it.
    this.child = spawn(command, {
      shell: true,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.child.on('error', (error) => this.fail(`could not start: ${error.message}`));
    // Not 'close', which never comes while a child of the bot holds its output open.
    this.child.on('exit', (code, signal) => {
      const reason = `exited with ${signal ?? `code ${code}`} before play was over`;
      setTimeout(() => this.fail(reason), LAST_WORDS_MS).unref();
    });
    // A broken pipe means that it has exited, which 'exit' reports with the code.
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
  }

  ask(view: BotView): Promise<Plan> {
    if (this.failure !== null) return Promise.reject(this.failure);
    const { opponent, tick, stepMs } = view;
    this.child.stdin.write(
      `${JSON.stringify({ ...encodeSide(view), opponent: encodeSide(opponent), tick, stepMs })}\n`,
    );
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.fail(SILENT), SILENCE_MS);
      this.waiters.push({ resolve, reject, timer });
    });
  }

  stop(): void {
    this.fail('was stopped');
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.child.unref();
    if (this.child.pid === undefined) return;
    try {
      if (HAS_PROCESS_GROUPS) process.kill(-this.child.pid, 'SIGKILL');
      else spawnSync('taskkill', ['/pid', `${this.child.pid}`, '/t', '/f']);
    } catch {
      // It has already gone.
    }
  }

  private receive(text: string): void {
    if (this.failure !== null) return;
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '') this.answer(line);
    if (this.unfinishedLine.length > MAX_ANSWER_LENGTH)
      this.fail(`sent a line of over ${MAX_ANSWER_LENGTH} characters`);
  }

  private answer(line: string): void {
    const parsed = v.safeParse(answerSchema, line);
    if (!parsed.success) {
      this.fail(
        `answered ${quote(line)}; an answer is like {"keys": "RD"}, with keys from L, R, U, D and T, and ${DEBUG_HINT}`,
      );
      return;
    }
    const waiter = this.waiters.shift();
    if (waiter === undefined) {
      this.fail(`answered without being asked; ${DEBUG_HINT}`);
      return;
    }
    clearTimeout(waiter.timer);
    waiter.resolve({ keys: parsed.output.keys, expanded: 0 });
  }

  private fail(reason: string): void {
    this.failure ??= new InputError(`The bot ${quote(this.name)} ${reason}`);
    for (const { reject, timer } of this.waiters.splice(0)) {
      clearTimeout(timer);
      reject(this.failure);
    }
  }
}
