import type { Command } from 'commander';
import { example, withWorkbench } from '../context.ts';

export function modelCommand(program: Command): void {
  program
    .command('model')
    .description('get the picture model now, and upgrade photos that were read without it')
    .argument('[folder]', 'a folder with model.safetensors, instead of a download')
    .addHelpText('after', example('tagwright model /media/usb/dinov2-small'))
    .action((weightsFolder: string | undefined, _options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { setUpModel } = await import('../../workbench/model/set-up-model.ts');
        const folder = await setUpModel(workbench, weightsFolder, work);
        terminal.result({ folder }, `The picture model is ready in ${folder}`);
      }),
    );
}
