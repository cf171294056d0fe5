import { expect, test } from 'vitest';
import { runPool } from '../../../src/workers/pool';

/** Jobs that end only when the test says so. */
function heldJobs() {
  const held = [];
  const job = (_worker, index) =>
    new Promise((resolve, reject) => {
      held[index] = { resolve, reject };
    });
  const end = async (index, how = 'resolve') => {
    held[index][how](how === 'resolve' ? index : new Error(`job ${index} broke`));
    await new Promise(setImmediate);
  };
  return { held, job, end };
}

test('results come in order, however the workers finish', async () => {
  const { job, end } = heldJobs();
  const heard = [];
  const pool = runPool(['a', 'b', 'c'], 4, job, { onResult: (result) => heard.push(result) });
  for (const index of [2, 1, 3]) await end(index);
  expect(heard).toEqual([]);
  await end(0);
  expect([await pool, heard]).toEqual([{ results: [0, 1, 2, 3], failure: null }, [0, 1, 2, 3]]);
});

test('after a failure the earlier jobs are still awaited, and no later one starts or counts', async () => {
  const { held, job, end } = heldJobs();
  const pool = runPool(['a', 'b', 'c'], 9, job);
  await end(1, 'reject');
  await end(2);
  await end(0);
  expect([await pool, held.length]).toEqual([{ results: [0], failure: 'job 1 broke' }, 3]);
});

test('a pool that is stopped gives what it has, and nothing that ends later', async () => {
  const { held, job, end } = heldJobs();
  let stop = null;
  const stopped = new Promise((resolve) => {
    stop = resolve;
  });
  const pool = runPool(['a', 'b'], 9, job, { stopped });
  await end(0);
  stop();
  const outcome = await pool;
  await end(1);
  await end(2, 'reject');
  expect([outcome, held.length]).toEqual([{ results: [0], failure: null }, 3]);
});
