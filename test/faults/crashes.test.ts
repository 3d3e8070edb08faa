import { spawnSync } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/main/maths/random.ts';
import { checkLibrary } from '../../src/main/workbench/safety/restore.ts';
import { COMMAND, run } from '../support/command.ts';
import { range } from '../support/files.ts';
import { scratch } from '../support/workbench.ts';
import { decided, SCENARIOS, stage } from './scenarios.ts';

/** CRASH_MOMENTS=500 tries harder. */
const RANDOM_MOMENTS = Number(process.env.CRASH_MOMENTS ?? 35);
const quick = Object.values(SCENARIOS).filter(({ isSlow }) => !isSlow);
const killer = new URL('kill-at.ts', import.meta.url).href;

/** Runs a scenario undisturbed, and returns it with a check of what any disturbed run leaves. */
async function rehearse(scenario) {
  const staged = await stage(scenario, scratch());
  const { command, reset, within, files, folder, library } = staged;
  const state = async () => ({ library: await within(decided), files: files() });
  const before = await state();
  reset();
  await run(command);
  const after = await state();

  async function expectWhole(isAcknowledged, moment) {
    const now = await state();
    expect([moment, checkLibrary(library)]).toEqual([moment, []]);
    for (const name of Object.keys({ ...before.files, ...after.files, ...now.files }))
      expect([before.files[name], after.files[name]], `${name} at ${moment}`).toContain(now.files[name]);
    if (isAcknowledged) expect(now, moment).toEqual(after);
    if (scenario.isAtomic) expect([before, after], moment).toContainEqual(now);
    if (!scenario.isAtomic || !isDeepStrictEqual(now, after))
      await within((workbench) => scenario.resume(workbench, folder));
    expect(await state(), moment).toEqual(after);
  }
  return { ...staged, expectWhole, changes: !isDeepStrictEqual(before, after) };
}

describe.each(Object.entries(SCENARIOS))('%s', (name, scenario) => {
  test(
    'loses nothing when it is killed at each step or at random, or when the disk fills',
    { timeout: 400_000 },
    async () => {
      const { command, reset, expectWhole, changes } = await rehearse(scenario);
      expect(changes).toBe(name !== 'migration');
      function runWith(env) {
        reset();
        return spawnSync(process.execPath, ['--import', killer, COMMAND, ...command], {
          env: { ...process.env, ...env },
          encoding: 'utf8',
        });
      }
      const stepsOf = (env) => Number(/steps: (\d+)/.exec(runWith(env).stderr)[1]);
      const steps = stepsOf({});
      const statements = stepsOf({ EVERY_STATEMENT: '1' });
      const random = seededRandom(name.length);
      expect(steps).toBeGreaterThan(1);
      const moments = [
        ...range(steps, 1).map((step) => ({ KILL_AT: `${step}` })),
        ...range(scenario.isSlow ? 0 : Math.ceil(RANDOM_MOMENTS / quick.length)).map(() => ({
          KILL_AT: `${Math.ceil(random() * statements)}`,
          EVERY_STATEMENT: '1',
        })),
      ];
      for (const env of moments) {
        const { signal, stdout } = runWith(env);
        expect(signal).toBe('SIGKILL');
        await expectWhole(scenario.isAtomic && stdout !== '', JSON.stringify(env));
      }

      // A limit on the size of files makes SQLite's writes, and ours, really fail.
      const statuses = [];
      for (const kilobytes of process.platform === 'win32' ? [] : [0, 40, 100]) {
        reset();
        const { status, stderr } = spawnSync(
          'bash',
          ['-c', `ulimit -f ${kilobytes}; exec "$@"`, 'bash', process.execPath, COMMAND, ...command],
          { encoding: 'utf8' },
        );
        expect(stderr).not.toMatch(/\n +at /);
        if (status !== 0) expect(stderr).toMatch(/disk|failed and still to be written/);
        statuses.push(status);
        await expectWhole(status === 0, `${kilobytes} kB`);
      }
      expect(statuses).not.toEqual([0, 0, 0]);
    },
  );
});
