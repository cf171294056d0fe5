import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the built game with the real command, on a free port, unless MARBLES_URL already names a server. */
export default async function serve() {
  if (process.env.MARBLES_URL) return;
  const server = spawn(process.execPath, ['dist/cli/marbles.js', 'play', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const address = /http\S+/.exec(String(line));
  if (!address) throw new Error('The game did not start. Run "npm run build" first.');
  process.env.MARBLES_URL = address[0];
  return () => void server.kill();
}
