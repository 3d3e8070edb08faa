import { existsSync, readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logError, logFile, logNote } from '../../../src/main/files/log.ts';
import { scratch } from '../../support/workbench.ts';

test('the log has stacks and causes, holds no key, and does not grow for ever', () => {
  vi.stubEnv('TAGWRIGHT_CACHE', scratch()).stubEnv('FLICKR_API_KEY', 'abc123secret');
  onTestFinished(() => void vi.unstubAllEnvs());
  const cause = new Error('https://ada:hunter2@example.org/feed?token=opensesame refused abc123secret');
  logError('Collecting', new Error('It failed', { cause }));
  const text = readFileSync(logFile(), 'utf8');
  expect(text).toMatch(/Collecting: Error: It failed\n +at .*log\.test\.ts/);
  expect(text).toContain('example.org/feed');
  expect(text).not.toMatch(/hunter2|opensesame|abc123secret/);

  for (let i = 0; i < 30; i++) logNote('a long line '.repeat(10_000));
  expect(statSync(logFile()).size).toBeLessThan(1_200_000);
  expect(existsSync(logFile().replace('.log', '.old.log'))).toBe(true);
});
