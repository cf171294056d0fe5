import { findBot } from '../../../core/ai/roster';
import type { Plan } from '../../../core/ai/view';
import { InputError } from '../../../core/common/input-error';
import type { Question } from '../../../core/match/bot-seat';
import { botFailure, formatQuestion, readAnswer } from '../../../core/outside/protocol';
import { thinkInWorker } from '../workers/workers';

/** The WebSocket to an outside bot in one seat. The server runs the bot's program for as long as it stays open. */
class Connection {
  private readonly socket: WebSocket;
  private readonly opened: Promise<unknown>;
  private readonly waiters: { resolve(plan: Plan): void; reject(error: Error): void }[] = [];
  private failure: Error | null = null;

  constructor(name: string) {
    this.socket = new WebSocket(`ws://${location.host}/bot?${new URLSearchParams({ name })}`);
    this.opened = new Promise((resolve) => this.socket.addEventListener('open', resolve));
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: { failure?: string } = JSON.parse(data);
      const plan = readAnswer(message);
      if (plan === null) this.fail(new InputError(message.failure));
      else this.waiters.shift()?.resolve(plan);
    };
    this.socket.onclose = () =>
      this.fail(
        botFailure(
          name,
          'cannot be reached; it plays only while "marbles play --bot" runs it on this machine',
        ),
      );
  }

  ask(question: Question): Promise<Plan> {
    if (this.failure !== null) return Promise.reject(this.failure);
    void this.opened.then(() => this.socket.send(formatQuestion(question)));
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  close(): void {
    this.socket.close();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.waiters.splice(0)) reject(this.failure);
  }
}

/** Gets plans for the bots of one match: from the worker for a built-in bot, and from the server for an outside one. */
export class BotSeats {
  private readonly connections = new Map<string, Connection>();

  readonly think = (question: Question): Promise<Plan> | Plan => {
    const { name, seat } = question;
    if (findBot(name)) return thinkInWorker(question);
    const connection = this.connections.get(seat + name) ?? new Connection(name);
    this.connections.set(seat + name, connection);
    return connection.ask(question);
  };

  close(): void {
    for (const connection of this.connections.values()) connection.close();
  }
}
