import type { Command } from 'commander';
import { example } from '../context.ts';
import { addBriefCommand } from '../topics/brief.ts';
import { addEditCommands } from '../topics/edit.ts';
import { addLookCommands } from '../topics/look.ts';
import { addVerdictCommands } from '../topics/verdicts.ts';

export function topicsCommand(program: Command): void {
  const topics = program
    .command('topics')
    .description('review, edit and export topics')
    .addHelpText('after', example('tagwright topics list', 'tagwright topics approve 1'));
  for (const add of [addLookCommands, addVerdictCommands, addEditCommands, addBriefCommand]) add(topics);
}
