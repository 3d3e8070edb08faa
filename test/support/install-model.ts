import { SPACES } from '../../src/main/spaces/spaces.ts';
import { unattended } from '../../src/shared/work.ts';
import { installModel, isInstalled } from '../../src/main/spaces/models/install.ts';

export async function setup() {
  if (isInstalled(SPACES.dinov2.model)) return;
  console.log('Downloading the picture model (88 MB), once for this user.');
  await installModel(SPACES.dinov2.model, unattended());
}
