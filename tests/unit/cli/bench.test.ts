import { Command } from 'commander';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addBench } from '../../../src/cli/bench/command';
import { planners } from '../../../src/cli/bench/planners';
import { allOf, atLeast, type Figure, under } from '../../../src/cli/bench/section';

vi.mock('../../../src/cli/bench/planners', () => ({ planners: vi.fn() }));

/** Runs the command on one section that gives this figure, and returns its exit code. */
async function benchWith(figure: Figure, section = 'planners'): Promise<number> {
  vi.mocked(planners).mockResolvedValue([figure]);
  for (const stream of ['log', 'error'] as const) vi.spyOn(console, stream).mockReturnValue();
  const program = new Command();
  addBench(program);
  await program.parseAsync(['bench', section, '--json'], { from: 'user' });
  return Number(process.exitCode ?? 0);
}

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

describe('marbles bench', () => {
  it.each([
    ['a check that passes', allOf('check', [true, true]), true, 0],
    ['a check that fails once', allOf('check', [true, false]), false, 1],
    ['a check of nothing', allOf('check', []), false, 1],
    ['a target just reached', atLeast('wins', 0.7, 0.7, '%'), true, 0],
    ['a target that is missed', under('time', 150, 150, 'ms'), false, 0],
  ])('reports %s', async (_, figure, met, exitCode) => {
    expect(await benchWith(figure)).toBe(exitCode);
    const { sections } = JSON.parse(vi.mocked(console.log).mock.calls[0][0]);
    expect(sections).toMatchObject([{ name: 'planners', figures: [{ label: figure.label, met }] }]);
  });

  it('names the sections when given one that it lacks', async () => {
    await expect(benchWith(allOf('check', [true]), 'speed')).rejects.toThrow(/"speed".*planners, sweeps/);
  });
});
