// Retakes the pictures in docs/images, on the drawn sample. It needs a display.
import { join } from 'node:path';
import { launch } from '../test/e2e/launch.ts';
import { scratch } from './support.ts';

const { app, page, go } = await launch(join(scratch(), 'library'));
const press = (name) => page.getByRole('button', { name, exact: true }).click();

async function shoot(name) {
  await page.mouse.move(0, 0);
  await page.getByRole('button', { name: 'Dismiss' }).first().waitFor({ state: 'detached' });
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

await page.setViewportSize({ width: 1360, height: 800 });
await press('Try the sample');
await press('Go to Topics');
await press('Discover');
await page.getByLabel('Topic name').waitFor();
await shoot('topics');
await press('Approve');
await press('Show them');
await shoot('photos');
await press('By keyword');
await page.locator('.offers button').first().click();
await page.getByRole('region', { name: 'Candidates' }).waitFor();
await page.keyboard.press('ArrowRight');
await page.keyboard.press('ArrowRight');
await shoot('review');
await go('Keywords');
await page.getByRole('treeitem').nth(1).click();
await page.getByText(/\d+% recall/).waitFor();
await shoot('keywords');
await page.keyboard.press('Control+s');
await page.getByText('will change').waitFor();
await shoot('write');
await page.keyboard.press('Escape');
await go('Explore');
await page.getByLabel('Kind of map').selectOption('both');
await page.getByLabel('Show pictures').waitFor();
await page.getByRole('list', { name: 'Legend' }).getByRole('button').last().click();
await page.getByText('Could be called').waitFor();
await shoot('explore');
await app.close();
