import { InvalidArgumentError, type Command } from 'commander';
import type { Workbench } from '../../workbench/workbench.ts';
import { each, example, notBlank, wholeNumber, withDecision } from '../context.ts';

const review = () => import('../../workbench/topics/review-topics.ts');
const regroup = () => import('../../workbench/topics/regroup-topics.ts');

async function photoIdsOf(workbench: Workbench, files: string[]): Promise<number[]> {
  const { photoIdsAt } = await import('../../workbench/folders/roots.ts');
  return photoIdsAt(workbench, files);
}

function mapping(text: string): { word: string; mapsTo: string } {
  const [, word, mapsTo] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (word === undefined || mapsTo === undefined) throw new InvalidArgumentError('It must be WORD=TERM.');
  return { word, mapsTo };
}

type KeywordFlags = Partial<
  Record<'add' | 'untick' | 'drop', string[]> & Record<'map' | 'synonym', ReturnType<typeof mapping>[]>
>;

export function addEditCommands(topics: Command): void {
  const onTopic = (name: string, description: string, sample: string) =>
    topics
      .command(name)
      .description(description)
      .argument('<id>', 'a topic', wholeNumber(1))
      .addHelpText('after', example(`tagwright topics ${name} ${sample}`));

  onTopic('rename', 'name a topic before it is approved', '5 "crane (bird)"')
    .argument('<name>', 'the keyword that its photos will get', notBlank)
    .action((id: number, name: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await review()).renameTopic(workbench, id, name)),
    );

  onTopic('as-new', 'treat a topic as new, and not as a sense that replaces a keyword', '5').action(
    (id: number, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await review()).treatAsNew(workbench, id)),
  );

  onTopic(
    'keywords',
    "change a topic's words; each option may be repeated",
    '5 --add marsh --drop news --map "bird=Animals|Birds"',
  )
    .option('--add <word>', 'tick it, or add it', each(notBlank))
    .option('--untick <word>', 'keep it as evidence only', each(notBlank))
    .option('--drop <word>', 'take it away', each(notBlank))
    .option('--map <word=term>', 'let a term of the vocabulary stand for it', each(mapping))
    .option('--synonym <word=term>', 'the same, and make the word a synonym of the term', each(mapping))
    .action(
      (
        id: number,
        { add = [], untick = [], drop = [], map = [], synonym = [] }: KeywordFlags,
        command: Command,
      ) => {
        const edits = [
          ...add.map((word) => ({ word, ticked: true })),
          ...untick.map((word) => ({ word, ticked: false })),
          ...drop.map((word) => ({ word, dropped: true })),
          ...[...map, ...synonym].map((one) => ({ ...one, ticked: true, asSynonym: synonym.includes(one) })),
        ];
        if (edits.length === 0) command.error('error: give --add, --untick, --drop, --map or --synonym');
        return withDecision(command, async ({ workbench }) =>
          (await review()).editKeywords(workbench, id, edits),
        );
      },
    );

  onTopic('move', 'move photos into a topic', '5 a.jpg b.jpg')
    .argument('<files...>', 'photos of its corpus')
    .option('--out', 'move them out of it instead, and leave them out')
    .action((id: number, files: string[], { out }: { out?: boolean }, command: Command) =>
      withDecision(command, async ({ workbench }) => {
        const { discoveryId: runId } = (await review()).openTopic(workbench.library, id);
        return (await regroup()).movePhotos(workbench, {
          runId,
          topicId: out ? null : id,
          photoIds: await photoIdsOf(workbench, files),
        });
      }),
    );

  onTopic('merge', 'merge other topics into a topic', '5 6 7')
    .argument('<others...>', 'topics of the same corpus', each(wholeNumber(1)))
    .action((id: number, others: number[], _options, command: Command) =>
      withDecision(command, async ({ workbench, work }) =>
        (await regroup()).mergeTopics(workbench, [id, ...others], work),
      ),
    );

  onTopic('split', 'split a topic into its sub-topics, or in two', '5')
    .argument('[files...]', 'split off these photos instead')
    .action((id: number, files: string[], _options, command: Command) =>
      withDecision(command, async ({ workbench, work }) =>
        (await regroup()).splitTopic(workbench, id, await photoIdsOf(workbench, files), work),
      ),
    );
}
