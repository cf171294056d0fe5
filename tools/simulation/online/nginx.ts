// Runs nginx on loopback in front of some relays, with the set-up exactly as docs/hosting.md gives it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../free-port';

export interface Nginx {
  /** The game's URL through nginx. */
  address: string;
  stop(): void;
}

/** The block in the docs that starts with the given word. */
const documented = (word: string): string =>
  new RegExp(`^ {4}${word} [^]*?^ {4}\\}`, 'm').exec(readFileSync('docs/hosting.md', 'utf8'))?.[0] ?? '';

/** `edit` may change the documented `location` block, as a reader might. */
export async function startNginx(
  relayPorts: readonly (number | string)[],
  edit = (block: string): string => block,
): Promise<Nginx> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'marbles-nginx-')), await freePort()];
  const upstream = documented('upstream').replace(
    /( *server [^:]+:)\d+(.*\n)(?: *server .*\n)*/,
    (_all, start, end) => relayPorts.map((each) => `${start}${each}${end}`).join(''),
  );
  const location = edit(documented('location')).replace('127.0.0.1:4997', 'marbles');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const config = `daemon off; pid pid; worker_processes 2; events { worker_connections 2048; }
    http { access_log off; ${temporary.join(' ')} ${upstream} server { listen 127.0.0.1:${port}; ${location} } }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
  await once(nginx, 'spawn').catch(() => Promise.reject(new Error('This needs nginx on the PATH')));
  nginx.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const address = `http://127.0.0.1:${port}/marbles/`;
  while (
    !(await fetch(`http://127.0.0.1:${port}/`).then(
      (response) => response.text().then(() => true),
      () => false,
    ))
  ) {
    if (nginx.exitCode !== null) throw new Error('nginx did not start');
    await sleep(50);
  }
  return { address, stop: () => void nginx.kill() };
}
