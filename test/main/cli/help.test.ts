import { Command } from 'commander';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../../src/main/cli/commands/index.ts';

const program = new Command('tagwright');
for (const add of COMMANDS) add(program);
const under = (command, path) =>
  command.commands.flatMap((one) => [[`${path} ${one.name()}`, one], ...under(one, `${path} ${one.name()}`)]);

test.each(under(program, 'tagwright'))('%s --help has an example of itself', (path, command) => {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help.split('Example:')[1]).toContain(path);
});
