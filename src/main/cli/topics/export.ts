import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import {
  COLOURINGS,
  MAPS,
  TABLE_NAMES,
  VIEW_NAMES,
  type TableName,
  type ViewName,
  type ViewState,
} from '../../../shared/exploration.ts';
import { example, notBlank, overwriteOption, wholeNumber, withWorkbench } from '../context.ts';

interface Flags {
  corpus?: string;
  overwrite?: boolean;
  view: ViewName;
  table: TableName;
  map: ViewState['map'];
  colour: ViewState['colouring'];
  dots?: boolean;
  find?: string;
  open?: number[];
  pair?: number[];
}

const topicIds = (list: string) => list.split(',').map((id) => wholeNumber(1)(id));
const oneOf = (flags: string, description: string, choices: readonly string[]) =>
  new Option(flags, description).choices(choices).default(choices[0]);

export function addExportCommand(topics: Command): void {
  topics
    .command('export')
    .description('write a run as a report (.html) or a table (.csv), or one view of it (.svg, .png)')
    .argument('<file>', 'its extension gives the format', notBlank)
    .option('--corpus <name>', 'whose run (default: the latest)')
    .addOption(overwriteOption())
    .addOption(oneOf('--view <name>', 'for .svg and .png', VIEW_NAMES))
    .addOption(oneOf('--table <name>', 'for .csv', TABLE_NAMES))
    .addOption(oneOf('--map <kind>', 'islands, or what distance means likeness by', Object.keys(MAPS)))
    .addOption(oneOf('--colour <by>', 'what colours the map', Object.keys(COLOURINGS)))
    .option('--dots', 'draw a map of likeness without pictures')
    .option('--find <words>', 'select the photos that have these words', notBlank)
    .option('--open <ids>', 'show these topics as their sub-topics, such as 1,4', topicIds)
    .option('--pair <ids>', 'the two topics to compare, such as 2,5', topicIds)
    .addHelpText(
      'after',
      example(
        'tagwright topics export report.html',
        'tagwright topics export graph.png --view graph',
        'tagwright topics export map.csv --table map --map both',
      ),
    )
    .action((file: string, { corpus, colour, dots, find, open, pair, ...rest }: Flags, command: Command) => {
      if (!/^\.(html|csv|svg|png)$/i.test(extname(file)))
        command.error('error: the file must end in .html, .csv, .svg or .png');
      if (pair && pair.length !== 2) command.error('error: --pair takes two topics, such as 2,5');
      return withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { exportRun, runNamed } = await import('../../workbench/topics/export-run.ts');
        const { findInRun } = await import('../../workbench/topics/explore-selection.ts');
        const runId = runNamed(workbench, corpus);
        const selected = find === undefined ? [] : (await findInRun(workbench, { runId, text: find })).ids;
        if (find && selected.length === 0) terminal.note(`No photo has “${find}”, so nothing is selected.`);
        const state = { colouring: colour, dotsOnly: dots, foundBy: find, opened: open, selected };
        await exportRun(workbench, { ...rest, ...state, pair: pair as ViewState['pair'], runId, file }, work);
        terminal.result({ file }, `Wrote ${file}`);
      });
    });
}
