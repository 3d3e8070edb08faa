import type { Command } from 'commander';
import { addEditCommands } from '../topics/edit.ts';
import { addLookCommands } from '../topics/look.ts';
import { addVerdictCommands } from '../topics/verdicts.ts';

export function topicsCommand(program: Command): void {
  const topics = program.command('topics').description('review, edit and export topics');
  for (const add of [addLookCommands, addVerdictCommands, addEditCommands]) add(topics);
}
