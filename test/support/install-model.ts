import { unattended } from '../../src/shared/work.ts';
import { installModel, isModelInstalled } from '../../src/main/vision/model/install.ts';

export async function setup() {
  if (isModelInstalled()) return;
  console.log('Downloading the picture model (88 MB), once for this user.');
  await installModel(unattended());
}
