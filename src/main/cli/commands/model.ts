import type { Command } from 'commander';
import { example, withWorkbench } from '../context.ts';

export function modelCommand(program: Command): void {
  program
    .command('model')
    .description('get the models now, and bring the photos that were read without them up to date')
    .argument('[folder]', "a folder with a model's files, or with a folder for each, instead of a download")
    .option('--rebuild', 'fetch and build them again')
    .addHelpText('after', example('tagwright model', 'tagwright model /media/usb/models'))
    .action((folder: string | undefined, { rebuild }: { rebuild?: boolean }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { setUpModels } = await import('../../workbench/model/set-up-model.ts');
        const { hasWordModel } = await import('../../workbench/words/word-model-state.ts');
        const { finishWithWords } = await import('../../workbench/words/finish-with-words.ts');
        const models = await setUpModels(workbench, { folder, rebuild }, work);
        if (hasWordModel()) await finishWithWords(workbench, work);
        terminal.result(
          { folder: models[0]?.folder, models },
          models.map((model) => `Ready: ${model.title}, in ${model.folder}`).join('\n'),
        );
      }),
    );
}
