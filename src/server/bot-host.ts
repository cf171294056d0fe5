// Lets the page play against the outside bots that were named with `--bot`. The page opens a WebSocket for each seat
// that such a bot fills, and the bot's process runs until that socket closes.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { messageOf } from '../core/common/input-error';
import { botFailure } from '../core/outside/protocol';
import { BotProcess, type Commands } from './bot-process';

const MAX_SEATS = 8;
const MAX_QUESTION_BYTES = 4096;

const side = {
  board: v.pipe(v.string(), v.regex(/^[A-Z*+()/]+ \d$/)),
  counter: v.object({ colour: v.pipe(v.string(), v.length(1)), value: v.number() }),
  incoming: v.number(),
};
const questionSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...side,
    opponent: v.object(side),
    tick: v.number(),
    stepMs: v.number(),
    depth: v.optional(v.number()),
    ruleset: v.optional(v.literal('quick')),
  }),
);

/** Carries questions and answers between the page and their processes. */
export class BotHost {
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_QUESTION_BYTES });
  private readonly seated = new Set<BotProcess>();

  constructor(private readonly commands: Commands) {}

  /** Handles a WebSocket upgrade request for "/bot?name=NAME", and starts that bot if the request is `allowed`. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, allowed: boolean): void {
    const [path, query] = (request.url ?? '').split('?');
    const name = new URLSearchParams(query).get('name') ?? '';
    const command = path === '/bot' ? this.commands.get(name) : undefined;
    const refuse = (status: string): void => {
      socket
        .on('error', () => undefined)
        .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    };
    if (!allowed) refuse('403 Forbidden');
    else if (command === undefined) refuse('404 Not Found');
    else this.sockets.handleUpgrade(request, socket, head, (seat) => this.seat(seat, name, command));
  }

  stop(): void {
    for (const bot of this.seated) bot.stop();
    for (const seat of this.sockets.clients) seat.terminate();
  }

  private seat(socket: WebSocket, name: string, command: string): void {
    const fail = (error: unknown): void => {
      socket.send(JSON.stringify({ failure: messageOf(error) }));
      socket.close();
    };
    // A socket closes itself after an error, so this listener only keeps the error from being thrown.
    socket.on('error', () => undefined);
    if (this.seated.size >= MAX_SEATS) {
      fail(botFailure(name, `cannot start while ${MAX_SEATS} bots are playing; leave one of their matches`));
      return;
    }
    const bot = new BotProcess(name, command);
    this.seated.add(bot);
    socket.on('close', () => {
      this.seated.delete(bot);
      bot.stop();
    });
    socket.on('message', (data) => {
      const { success, output } = v.safeParse(questionSchema, String(data));
      if (success)
        bot
          .ask(JSON.stringify(output))
          .then(({ keys, note }) => socket.send(JSON.stringify({ keys, note })), fail);
      else fail(botFailure(name, 'was sent something that is no question'));
    });
  }
}
