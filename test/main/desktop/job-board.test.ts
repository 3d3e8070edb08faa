import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { JobBoard } from '../../../src/main/desktop/engine/job-board.ts';

const endless = ({ signal }) => sleep(60_000, undefined, { signal });

test('unasked work gives way without a trace, and what the user asked for goes on', async () => {
  const jobs = new JobBoard(() => {});
  jobs.start('import', 'Import', endless);
  const hasRun = jobs.runUnasked('import', 'Follow', endless);
  await jobs.cancelUnasked();
  expect([await hasRun, jobs.views]).toMatchObject([false, [{ title: 'Import', state: 'running' }]]);
  await jobs.cancelAll();
});

test('unasked work that the user cancels counts as run, so that it does not start again', async () => {
  const jobs = new JobBoard(() => {});
  const hasRun = jobs.runUnasked('import', 'Follow', endless);
  jobs.cancel(1);
  expect([await hasRun, jobs.views]).toMatchObject([true, [{ outcome: 'Cancelled.', isUnasked: true }]]);
});
