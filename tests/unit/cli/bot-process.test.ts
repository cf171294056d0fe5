import { once } from 'node:events';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFile } from './run';

const { spawnSync } = vi.hoisted(() => ({ spawnSync: vi.fn() }));
vi.mock('node:child_process', async (original) => ({ ...(await original()), spawnSync }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** It answers only the question "now". */
const PICKY = scratchFile(
  'picky.cjs',
  `process.stdin.on('data', (text) => /now/.test(text) && console.log('{"keys": "T"}'));`,
);

async function startBot(command, platform = process.platform) {
  vi.resetModules();
  const platformSpy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  const { BotProcess } = await import('../../../src/server/bot-process');
  platformSpy.mockRestore();
  const bot = new BotProcess('mine', command);
  onTestFinished(() => bot.stop());
  return bot;
}

test('the first answer may take a minute, and each later one ten seconds from when the bot is free', async () => {
  const [mute, slow] = [await startBot(`node "${PICKY}"`), await startBot(`node "${PICKY}"`)];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [never, first, second] = [mute.ask('later'), slow.ask('now'), slow.ask('later')].map((answer) =>
    answer.catch(({ message }) => message),
  );
  vi.advanceTimersByTime(59_000);
  expect(await first).toMatchObject({ keys: 'T' });
  vi.advanceTimersByTime(9999);
  expect(await never).toMatch(/gave no first answer in 60 s\. If it had started by then, .* flush/);
  expect(await Promise.race([second, 'waiting'])).toBe('waiting');
  vi.advanceTimersByTime(1);
  expect(await second).toMatch(/was silent for 10 s, which is the limit for one answer$/);
});

test.each(['win32', 'linux'])(
  'on %s, the id of a bot that has exited is not used again',
  async (platform) => {
    const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
    const bot = await startBot('exit 3', platform);
    await once(bot.child, 'exit');
    kill.mockClear();
    bot.stop();
    expect([kill.mock.calls, spawnSync.mock.calls]).toEqual([[], []]);
  },
);
