import type { Command } from 'commander';
import { example, withTerminal } from '../context.ts';

export function modelCommand(program: Command): void {
  program
    .command('model')
    .description('get the picture model now, rather than on first use')
    .argument('[folder]', 'a folder with model.safetensors, instead of a download')
    .addHelpText('after', example('tagwright model /media/usb/dinov2-small'))
    .action((weightsFolder: string | undefined, _options, command: Command) =>
      withTerminal(command, async ({ terminal, work }) => {
        const { setUpModel } = await import('../../workbench/set-up-model.ts');
        const folder = await setUpModel(weightsFolder, work);
        terminal.result({ folder }, `The picture model is ready in ${folder}`);
      }),
    );
}
