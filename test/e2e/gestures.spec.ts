import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawCorpus, drawTo, range, write } from '../support/files.ts';
import { expectAccessible, test } from './fixtures.ts';

test('a second press changes nothing unseen, and Undo and Redo keep the place', async ({
  desktop,
  folder,
}) => {
  const { page, go, library, problems } = desktop;
  const tagwright = commandsFor(library);
  const source = join(folder, 'archive');
  const corpus = await drawCorpus(source, range(24));
  const rows = range(14).map((n) => `${n}.jpg,${n % 2 === 0 ? 'bird;marsh;wings' : 'crane'}`);
  await tagwright(
    'import',
    source,
    '--keywords',
    write(join(folder, 't.csv'), ['file,keywords', ...rows].join('\n')),
  );
  await tagwright('vocabulary', 'import', write(join(folder, 'list.txt'), '[ANIMALS]\n'));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const notice = page.locator('.notice');
  const heading = page
    .getByRole('complementary', { name: 'Selected photo' })
    .getByRole('heading', { level: 2 });

  await test.step('the numbers of suggestions hold still', async () => {
    await expect(heading).toHaveText('0.jpg');
    await press(...range(14).map(() => 'ArrowRight'));
    const suggestions = page.getByRole('list', { name: 'Suggestions' }).getByRole('listitem');
    await expect(suggestions.locator('.why')).toHaveCount(3);
    const names = await suggestions.locator('.why .one-line').allTextContents();
    await press('1');
    await expect(notice).toContainText(names[0]);
    await press('1', '2');
    await expect(page.getByRole('list', { name: 'Keywords' }).getByRole('listitem')).toHaveCount(2);
    await expect(suggestions.filter({ hasText: 'Accepted' })).toHaveText(
      names.slice(0, 2).map((name) => `${name}Accepted`),
    );
    await expectAccessible(page);
  });

  await test.step('review by keyword goes back to what is undone', async () => {
    await press('b');
    await page.getByRole('button', { name: 'crane 7' }).click();
    await expect(page.getByText('Is this “crane”?')).toBeVisible();
    await press('a');
    const second = await heading.textContent();
    await press('a');
    const marks = page.getByRole('region', { name: 'Candidates' }).getByText('Accepted');
    await expect(marks).toHaveCount(2);
    await drawTo(join(source, 'new.jpg'), 40);
    await expect(page.getByText('Noticed in “archive”: 1 new photo')).toBeVisible();
    await press('Control+z');
    await expect(marks).toHaveCount(1);
    await go('History');
    await expect(page.getByRole('button', { name: 'Redo' }).first()).toBeVisible();
    await go('Photos');
    await expect(heading).toHaveText(second);
    await press('Control+Shift+z');
    await expect(marks).toHaveCount(2);
    await expect(heading).toHaveText(second);
  });

  await test.step('a move takes a known parent, a heading too', async () => {
    await go('Keywords');
    await page.getByRole('treeitem', { name: 'bird' }).click();
    await press('v');
    await page.keyboard.type('anim\n');
    await expect(notice).toContainText('Moved “bird” to “ANIMALS › bird”');
  });

  await test.step('approving twice quickly approves one topic', async () => {
    await tagwright('discover', corpus);
    await go('Topics');
    const approved = page.getByRole('region', { name: 'Approved' }).getByRole('button');
    await page.getByRole('button', { name: 'Approve', exact: true }).dblclick({ delay: 120 });
    await expect(approved).toHaveCount(1);
    await press('Control+z');
    await expect(approved).toHaveCount(0);
    await page.waitForTimeout(800);
    await press('a');
    await page.waitForTimeout(250);
    await press('a');
    await page.waitForTimeout(800);
    await expect(approved).toHaveCount(1);
  });
  expect(problems).toEqual([]);
});
