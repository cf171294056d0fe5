const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Lets work wind up when it is told to stop, by Ctrl-C or a closed terminal, and then ends the program as told. */
export async function interruptible(
  work: (stopped: Promise<NodeJS.Signals>) => Promise<void>,
): Promise<void> {
  let received: NodeJS.Signals | undefined;
  let stop: (signal: NodeJS.Signals) => void = () => undefined;
  const stopped = new Promise<NodeJS.Signals>((resolve) => {
    stop = (signal) => {
      received = signal;
      resolve(signal);
    };
  });
  // Not once: npx passes on a Ctrl-C that the terminal has already sent.
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    await work(stopped);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
  if (received !== undefined) process.stdout.write('', () => process.kill(process.pid, received));
}
