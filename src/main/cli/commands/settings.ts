import { Option, type Command } from 'commander';
import { probability, example, withWorkbench } from '../context.ts';

export function settingsCommand(program: Command): void {
  program
    .command('settings')
    .description('show or change what "sure" means in this library, and whether the word model is used')
    .option('--sure <probability>', 'a suggestion is sure from here, such as 0.8 or 80%', probability)
    .addOption(new Option('--word-model <choice>', 'for this user, in every library').choices(['on', 'off']))
    .addHelpText('after', example('tagwright settings --sure 0.8', 'tagwright settings --word-model off'))
    .action((options: { sure?: number; wordModel?: 'on' | 'off' }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { changeSureFrom } = await import('../../workbench/suggesting/set-sure.ts');
        const { chooseWordModel } = await import('../../workbench/words/word-model-state.ts');
        const { overview } = await import('../../workbench/review/browse-photos.ts');
        if (options.sure !== undefined) changeSureFrom(workbench, options.sure);
        if (options.wordModel) await chooseWordModel(options.wordModel);
        const { sureFrom: sure, wordModel } = overview(workbench);
        const state = wordModel === 'ready' || wordModel === 'off' ? wordModel : 'not yet downloaded';
        terminal.result(
          { sure, wordModel },
          `Suggestions are sure from ${Math.round(100 * sure)}%.\nThe word model is ${state}.`,
        );
      }),
    );
}
