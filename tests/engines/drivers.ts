// Each opens an address, and returns ways to read an expression there, to take its picture and to close the browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { freePort } from '../../tools/simulation/free-port';

export async function openInFirefox(address) {
  const executablePath =
    process.env.FIREFOX_PATH ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  // Firefox 140 lacks a command that Puppeteer sets a viewport with, so the window is sized instead.
  const size = { defaultViewport: null, args: ['--width=1280', '--height=720'] };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, ...size });
  const page = await browser.newPage();
  await page.goto(address);
  return {
    read: (expression) => page.evaluate(expression),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own, and plain WebDriver. */
export async function openInWebKit(address) {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const stop = () => process.kill(-driver.pid);
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/url`, { url: address });
    return {
      read: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      picture: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
