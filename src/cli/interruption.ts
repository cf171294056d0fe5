const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Runs `work`, and resolves its `stopped` promise if a signal arrives, such as Ctrl-C or a closed terminal. Once the
 * work has wound up, the signal is raised again, so that the program ends as it was told to.
 */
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
  // This uses `on` and not `once`, because a Ctrl-C can arrive twice: from the terminal, and again from npx.
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    await work(stopped);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
  if (received !== undefined) process.stdout.write('', () => process.kill(process.pid, received));
}
