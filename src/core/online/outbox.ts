import { AWAY_MS, HEARTBEAT_MS } from './limits';
import { type Outgoing, type StatusMessage, VERSION } from './protocol';

const URGENT_REPORT_MS = 500;

type Contents = Omit<StatusMessage, 'kind' | 'page' | 'serial' | keyof typeof VERSION>;

/** Decides when a page repeats its status, and when it asks the relay for a report. */
export class Outbox {
  private connected = false;
  private serial = 0;
  /** The contents of the last status that was sent, to tell when they change. */
  private lastContents = '';
  private sinceStatusMs = 0;
  private sinceAskedMs = 0;

  constructor(
    private readonly send: (message: Outgoing) => void,
    private readonly page: string,
  ) {}

  setConnected(connected: boolean): void {
    this.connected = connected;
    this.sinceStatusMs = HEARTBEAT_MS;
    this.sinceAskedMs = AWAY_MS;
  }

  sendStatus(contents: Contents, elapsedMs: number): void {
    const text = JSON.stringify(contents);
    this.sinceStatusMs += elapsedMs;
    if (text === this.lastContents && this.sinceStatusMs < HEARTBEAT_MS) return;
    if (text !== this.lastContents) this.serial++;
    this.lastContents = text;
    this.sinceStatusMs = 0;
    this.send({ kind: 'status', ...VERSION, page: this.page, serial: this.serial, ...contents });
  }

  /** Even when nothing is `urgent`, a page asks now and then, to notice if the relay has lost its memory. */
  askForReport(urgent: boolean, elapsedMs: number): void {
    this.sinceAskedMs += elapsedMs;
    if (!this.connected || this.sinceAskedMs < (urgent ? URGENT_REPORT_MS : AWAY_MS)) return;
    this.sinceAskedMs = 0;
    this.send({ kind: 'recall' });
  }
}
