import { InvalidArgumentError, type Command } from 'commander';
import { SERVICES, type Service } from '../../shared/sources.ts';
import { each, notBlank } from './context.ts';

export interface SourceFlags {
  corpus: string;
  query?: string;
  from?: Service[];
}

const NAMES = Object.keys(SERVICES).join(', ');

function service(text: string): Service {
  if (Object.hasOwn(SERVICES, text.toLowerCase())) return text.toLowerCase() as Service;
  throw new InvalidArgumentError(`The services are ${NAMES}.`);
}

export const withSourceOptions = (command: Command): Command =>
  command
    .requiredOption('--corpus <name>', 'the corpus to put the pictures in', notBlank)
    .option('--query <text>', 'search for this', notBlank)
    .option(
      '--from <service>',
      `where to search: ${NAMES}; may be repeated (default: commons)`,
      each(service),
    )
    .hook('preAction', (self) => {
      const { query, from } = self.opts<SourceFlags>();
      if (query === undefined && from) self.error('error: --from needs a --query');
      if (query === undefined && self.args.length === 0) self.error('error: give a source or a --query');
    });
