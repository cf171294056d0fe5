import { findBot } from '../../../core/ai/roster';
import { describePlayingOn } from '../../../core/ai/tuning';
import type { Plan } from '../../../core/ai/view';
import { InputError } from '../../../core/common/input-error';
import type { Question } from '../../../core/match/bot-seat';
import { botFailure, formatQuestion, readAnswer } from '../../../core/outside/protocol';
import { findLocalServer, type LocalServer } from '../local-server';
import { notify } from '../notices';
import { thinkInWorker } from '../workers/workers';

/** The WebSocket to an outside bot in one seat. The server runs the bot's program for as long as it stays open. */
class Connection {
  /** Resolves once the socket is open. */
  private readonly socket: Promise<WebSocket>;
  private readonly waiters: { resolve(plan: Plan): void; reject(error: Error): void }[] = [];
  private failure: Error | null = null;

  constructor(private readonly name: string) {
    // The server is looked up afresh, because it has another port each time that the command starts.
    this.socket = new Promise(
      (resolve) => void findLocalServer().then((server) => this.open(server, resolve)),
    );
  }

  ask(question: Question): Promise<Plan> {
    if (this.failure !== null) return Promise.reject(this.failure);
    void this.socket.then((socket) => socket.send(formatQuestion(question)));
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  close(): void {
    void this.socket.then((socket) => socket.close());
  }

  private open(server: LocalServer | null, onOpen: (socket: WebSocket) => void): void {
    const { name } = this;
    const giveUp = (): void =>
      this.fail(
        botFailure(
          name,
          'cannot be reached; it plays only while "marbles play --bot" runs it on this machine',
        ),
      );
    if (server === null) {
      giveUp();
      return;
    }
    const socket = new WebSocket(`ws://${server.host}/bot?${new URLSearchParams({ name })}`);
    socket.onopen = () => onOpen(socket);
    socket.onclose = giveUp;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: { failure?: string } = JSON.parse(data);
      const plan = readAnswer(message);
      if (plan === null) this.fail(new InputError(message.failure));
      else this.waiters.shift()?.resolve(plan);
    };
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.waiters.splice(0)) reject(this.failure);
  }
}

/** Gets plans for the bots of one match: from the worker for a built-in bot, and from the server for an outside one. */
export class BotSeats {
  private readonly connections = new Map<string, Connection>();
  private hasReportedFault = false;

  readonly think = (question: Question): Promise<Plan> | Plan => {
    const { name, seat } = question;
    if (findBot(name)) return this.thinkBuiltIn(question);
    const connection = this.connections.get(seat + name) ?? new Connection(name);
    this.connections.set(seat + name, connection);
    return connection.ask(question);
  };

  close(): void {
    for (const connection of this.connections.values()) connection.close();
  }

  private async thinkBuiltIn(question: Question): Promise<Plan> {
    const plan = await thinkInWorker(question);
    if (plan.fault !== undefined && !this.hasReportedFault) {
      this.hasReportedFault = true;
      notify(`${describePlayingOn(plan.fault)}.`, 'problem');
    }
    return plan;
  }
}
