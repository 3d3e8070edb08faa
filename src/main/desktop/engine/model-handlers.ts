import { changeIn, type Handlers } from '../../../shared/contract/contract.ts';
import type { LIBRARY_REQUESTS } from '../../../shared/contract/library-requests.ts';
import type { Work } from '../../../shared/work.ts';
import { needsUpgrade, readySpace } from '../../workbench/model/ready-space.ts';
import { setUpPictureModel, setUpModels } from '../../workbench/model/set-up-model.ts';
import type { BackgroundWork } from '../../workbench/words/background-work.ts';
import { requireWordModel } from '../../workbench/words/get-word-model.ts';
import { chooseWordModel, wordModelState } from '../../workbench/words/word-model-state.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { JobBoard } from './job-board.ts';

const LOOK_EVERY_MS = 1000;

/** Setting the models up, and keeping the word model's work going in the background. */
export function modelHandlers(workbench: Workbench, jobs: JobBoard, background: BackgroundWork) {
  /** The user cancelled it, or it failed. */
  let isPaused = false;
  let isRunning = false;

  async function keepUp(): Promise<void> {
    if (isPaused || isRunning || jobs.has('import', 'running') || !background.isNeeded) return;
    isRunning = true;
    await jobs.runUnasked('words', 'Word model', async (work) => {
      isPaused = true;
      await background.run(work, () => jobs.send(changeIn('vectors')));
      isPaused = false;
      return undefined;
    });
    isRunning = false;
  }
  const timer = setInterval(() => void keepUp(), LOOK_EVERY_MS);

  function resume(): void {
    isPaused = false;
    for (const { id, kind } of jobs.views) if (kind === 'words') jobs.dismiss(id);
  }

  function startSetUp(title: string, task: (work: Work) => Promise<unknown>): void {
    if (jobs.has('model', 'running')) return;
    jobs.start('model', title, async (work) => {
      await task(work);
      resume();
      jobs.send(changeIn('vectors'));
      return { outcome: 'Done.' };
    });
  }

  if (needsUpgrade(workbench)) startSetUp('Upgrade the library', (work) => readySpace(workbench, work));

  const forWindow = {
    downloadModel: () => startSetUp('Set up the picture model', (work) => setUpPictureModel(workbench, work)),
    async chooseWordModel(choice) {
      await chooseWordModel(choice);
      if (choice === 'off') for (const { id, kind } of jobs.views) if (kind === 'words') jobs.cancel(id);
      if (choice === 'on') resume();
      if (wordModelState() === 'absent')
        startSetUp('Set up the word model', (work) => requireWordModel(workbench, work));
      jobs.send(changeIn('preferences', 'vectors'));
    },
    resumeWords: resume,
  } satisfies Partial<Handlers<typeof LIBRARY_REQUESTS>>;
  const forMain = {
    useModelFrom: (folder: string) =>
      startSetUp('Set up the models', (work) => setUpModels(workbench, { folder }, work)),
  };
  return { forWindow, forMain, stop: () => clearInterval(timer) };
}
