import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the built game with the real command, on a free port. */
export async function startServer(...args) {
  const server = spawn(process.execPath, ['dist/cli/marbles.js', 'play', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
  const address = /http\S+/.exec(String(line));
  if (!address) throw new Error('The game did not start. Run "npm run build" first.');
  const stop = async () => {
    server.kill();
    await ended;
  };
  return { address: address[0], stop };
}

/** The server that the tests share, unless MARBLES_URL already names one. */
export default async function serve() {
  if (process.env.MARBLES_URL) return;
  const { address, stop } = await startServer();
  process.env.MARBLES_URL = address;
  return stop;
}
