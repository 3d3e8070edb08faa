// Retakes the pictures in docs/images, on the drawn sample. It needs a display.
import { launch } from '../test/e2e/launch.js';
import { scratch } from './support.js';

const { app, page, go } = await launch(scratch());
const press = (name) => page.getByRole('button', { name, exact: true }).click();

async function shoot(name) {
  await page.mouse.move(0, 0);
  await page.getByRole('button', { name: 'Dismiss' }).first().waitFor({ state: 'detached' });
  await page.waitForTimeout(500);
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
await go('Explore');
await shoot('explore');
await app.close();
