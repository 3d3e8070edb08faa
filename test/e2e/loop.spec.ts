import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { test } from './fixtures.ts';
import { walkTheLoop } from './loop.ts';

test('the loop runs on the sample, which stays apart from the library', async ({ desktop }) => {
  await walkTheLoop(desktop);
  expect(await commandsFor(desktop.library)('photos')).toEqual([]);
});
