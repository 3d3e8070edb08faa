import { isInstalled } from '../../src/main/spaces/models/installed.ts';
import { MODELS, SPACES } from '../../src/main/spaces/spaces.ts';
import { VisionPool } from '../../src/main/vision/vision-pool.ts';
import { downloadBytes, installModel } from '../../src/main/workbench/model/install-model.ts';
import { unattended } from '../../src/shared/work.ts';

/** The models for words are large downloads. Where they cannot be had, the tests that need them say so and skip. */
export async function setup() {
  const vision = new VisionPool();
  try {
    for (const model of MODELS.filter((one) => !isInstalled(one))) {
      console.log(
        `Downloading ${model.title} (${Math.round(downloadBytes(model) / 1e6)} MB), once for this user.`,
      );
      await installModel(vision, model, unattended()).catch((error) => {
        if (model === SPACES.dinov2.model) throw error;
        console.log(`${error.message} Its tests are skipped.`);
      });
    }
  } finally {
    vision.close();
  }
}
