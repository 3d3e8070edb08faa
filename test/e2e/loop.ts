import { expect } from 'playwright/test';
import { expectAccessible } from './fixtures.ts';

/** On the sample: discover, approve, accept a suggestion, and undo. */
export async function walkTheLoop({ page, go, problems }) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const suggestions = page.getByRole('list', { name: 'Suggestions' });
  const keywords = page.getByRole('list', { name: 'Keywords' });

  await button('Try the sample').click();
  await page.getByRole('button', { name: 'Unsorted drawings 8' }).click();
  await expect(page.getByText('Nothing to learn from yet')).toBeVisible();

  await button('Go to Topics').click();
  await button('Discover').click();
  const proposed = page.getByRole('region', { name: 'Proposed' }).getByRole('button');
  await expect(proposed).toHaveCount(2);
  await proposed.filter({ hasText: /bird|marsh|wetland/ }).click();
  await expect(page.getByRole('checkbox', { name: 'marsh' })).toBeChecked();
  await expect(page.getByRole('figure', { name: 'The complex graph' }).locator('image')).toHaveCount(2);
  await expect(page.getByRole('region', { name: 'Its photos' }).getByRole('img').first()).toHaveJSProperty(
    'naturalWidth',
    360,
  );
  await expectAccessible(page);

  await expect(page.getByRole('region', { name: 'What approving changes' })).toContainText('4 other photos');
  await expect(page.getByRole('region', { name: 'Sentences' }).getByRole('listitem')).toHaveCount(5);
  await page.getByRole('checkbox', { name: 'reeds' }).click();
  await page.getByLabel('Topic name').fill('crane (bird)');
  await button('Approve').click();
  await expect(page.getByRole('checkbox', { name: 'steel' })).toBeVisible();
  await button('Reject').click();
  await page.keyboard.press('Enter');
  await expect(proposed).toHaveCount(0);

  await button('Show them').click();
  await expect(suggestions).toContainText('crane (bird)');
  await expect(suggestions).not.toContainText('reeds');
  await expect(suggestions.getByRole('img')).toHaveCount(6);
  await expect(suggestions).toContainText('Topiccrane (bird)SourcePages about cranes');
  await expectAccessible(page);

  await button('Reject marsh').click();
  await expect(suggestions).toContainText('marshRejected');
  await page.keyboard.press('a');
  await expect(keywords).toHaveText('crane (bird)');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Nothing that it is sure of.')).toBeVisible();

  await go('History');
  const decisions = page.getByRole('list', { name: 'Decisions' });
  for (let undone = 1; undone <= 4; undone++) {
    await decisions.getByRole('button', { name: 'Undo' }).click();
    await expect(decisions.getByText('Undone')).toHaveCount(undone);
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Unsorted drawings 8' }).click();
  await expect(page.getByText('Nothing to learn from yet')).toBeVisible();

  await button('Back to my library').click();
  await expect(button('Try the sample')).toBeVisible();
  expect(problems).toEqual([]);
}
