import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.js';
import { test } from './fixtures.js';
import { walkTheLoop } from './loop.js';

test('the loop runs on the sample, which stays apart from the library', async ({ desktop }) => {
  await walkTheLoop(desktop);
  expect(await commandsFor(desktop.library)('photos')).toEqual([]);
});
