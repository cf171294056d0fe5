// Runs an outside bot as a child process. Each question and each answer is one JSON object on a line.

import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import split from 'split2';
import * as v from 'valibot';
import type { Plan } from '../core/ai/view';
import { type InputError, quote } from '../core/common/input-error';
import { ANSWER_FORM, botFailure, readAnswer } from '../core/outside/protocol';

/** The shell command that starts each outside bot, keyed by the bot's name. */
export type Commands = ReadonlyMap<string, string>;

const SILENCE_MS = 10_000;
/** The first answer may take this long, because a bot may have a model or a runtime to load. */
const START_UP_MS = 60_000;
/** How long to wait after a bot exits before reporting it, so that its last output can still arrive. */
const EXIT_GRACE_MS = 200;
const MAX_ANSWER_LENGTH = 65_536;
const SILENT = `was silent for ${SILENCE_MS / 1000} s, which is the limit for one answer`;
const NEVER_ANSWERED = `gave no first answer in ${START_UP_MS / 1000} s. If it had started by then, make it end each answer with a newline, and flush its output`;
const DEBUG_HINT = 'debug lines belong on standard error';
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

const jsonLine = v.pipe(v.string(), v.trim(), v.parseJson());

interface Waiter {
  resolve(plan: Plan): void;
  reject(error: Error): void;
}

/** One running outside bot. After its first failure, every question is rejected with that same error. */
export class BotProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  /** The unanswered questions, oldest first. A round can end before its last answer comes, so there may be two. */
  private readonly waiters: Waiter[] = [];
  /** Runs while the oldest question is unanswered. A question's time starts when the bot is free to read it. */
  private timer: NodeJS.Timeout | undefined;
  private hasAnswered = false;
  private ended = false;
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
    // This listens for 'exit', because 'close' never comes while a child of the bot holds its output open.
    this.child.on('exit', (code, signal) => {
      // The system may soon give the id to another process, so this is the last moment at which it is safe to use.
      if (HAS_PROCESS_GROUPS) this.endProcesses();
      this.ended = true;
      const reason = `exited with ${signal ?? `code ${code}`} before play was over`;
      setTimeout(() => this.fail(reason), EXIT_GRACE_MS).unref();
    });
    // A broken pipe means that the bot has exited, which the 'exit' listener reports with the exit code.
    this.child.stdin.on('error', () => undefined);
    this.child.stdout
      .pipe(split({ maxLength: MAX_ANSWER_LENGTH }))
      .on('data', (line: string) => this.answer(line))
      .on('error', () => this.fail(`sent a line of over ${MAX_ANSWER_LENGTH} characters`));
  }

  ask(question: string): Promise<Plan> {
    if (this.failure !== null) return Promise.reject(this.failure);
    this.child.stdin.write(`${question}\n`);
    return new Promise((resolve, reject) => {
      if (this.waiters.push({ resolve, reject }) === 1) this.awaitAnswer();
    });
  }

  stop(): void {
    this.fail('was stopped');
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.child.unref();
    this.endProcesses();
  }

  private awaitAnswer(): void {
    const [reason, limitMs] = this.hasAnswered ? [SILENT, SILENCE_MS] : [NEVER_ANSWERED, START_UP_MS];
    this.timer = setTimeout(() => this.fail(reason), limitMs);
  }

  /** Ends the bot, and any process that it has started. */
  private endProcesses(): void {
    if (this.child.pid === undefined || this.ended) return;
    this.ended = true;
    try {
      if (HAS_PROCESS_GROUPS) process.kill(-this.child.pid, 'SIGKILL');
      else spawnSync('taskkill', ['/pid', `${this.child.pid}`, '/t', '/f']);
    } catch {
      // The process has already gone.
    }
  }

  private answer(line: string): void {
    if (this.failure !== null || line.trim() === '') return;
    const plan = readAnswer(v.safeParse(jsonLine, line).output);
    if (plan === null) {
      this.fail(`answered ${quote(line)}; ${ANSWER_FORM}, and ${DEBUG_HINT}`);
      return;
    }
    const waiter = this.waiters.shift();
    if (waiter === undefined) {
      this.fail(`answered without being asked; ${DEBUG_HINT}`);
      return;
    }
    clearTimeout(this.timer);
    this.hasAnswered = true;
    if (this.waiters.length > 0) this.awaitAnswer();
    waiter.resolve(plan);
  }

  private fail(reason: string): void {
    this.failure ??= botFailure(this.name, reason);
    clearTimeout(this.timer);
    for (const { reject } of this.waiters.splice(0)) reject(this.failure);
  }
}
