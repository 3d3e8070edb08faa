import { extname } from 'node:path';
import {
  VIEW_NAMES,
  type Nothing,
  type TableName,
  type ViewName,
  type ViewState,
} from '../../../shared/exploration.ts';
import { EXPLORE_TABLES, yesOrNo } from '../../../shared/plots/explore-tables.ts';
import { EXPLORE_VIEWS, figureOf } from '../../../shared/plots/explore-views.ts';
import { creditsPlot, type Plot } from '../../../shared/plots/plot.ts';
import { reportHtml } from '../../../shared/plots/report.ts';
import { toSvg } from '../../../shared/plots/svg.ts';
import { topicLabel, withDescendants } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { writeTable } from '../../files/tables/write-table.ts';
import { listRuns, membersOfRun } from '../../library/runs.ts';
import { notesOfTopic } from '../../library/topics.ts';
import type { Workbench } from '../workbench.ts';
import { exportTo, type ExportTarget } from '../writing/export-target.ts';
import { runDetail } from './browse-topics.ts';
import { embedThumbnails } from './embed-thumbnails.ts';
import { sceneFor } from './export-scene.ts';

const WIDTHS: Record<ViewName, number> = {
  map: 900,
  selection: 480,
  senses: 760,
  graph: 760,
  matrices: 1120,
};
const PHOTOS_IN_REPORT = 12;

interface RunExport extends ViewState, ExportTarget {
  runId: number;
  /** For SVG and PNG. */
  view?: ViewName;
  /** For CSV. */
  table?: TableName;
}

export function runNamed({ library }: Workbench, name?: string): number {
  const all = listRuns(library);
  const run = all.find((one) => name === undefined || one.name === name);
  if (!run)
    throw new UserError(
      all.length > 0
        ? `The runs are ${all.map((one) => `“${one.name}”`).join(', ')}.`
        : 'Nothing has been discovered yet.',
    );
  return run.id;
}

const hashesIn = (plots: Plot[]) => plots.flatMap(({ shapes }) => shapes.flatMap(({ hash }) => hash ?? []));

function orRefuse<Shown extends object>(shown: Shown | Nothing): Shown {
  if ('nothing' in shown) throw new UserError(shown.nothing);
  return shown;
}

async function exportView(
  workbench: Workbench,
  { runId, file, view = 'map', ...state }: RunExport,
  work: Work,
): Promise<void> {
  const scene = await sceneFor(workbench, runId, state, [view], work);
  const plots = [orRefuse(figureOf(view, scene, WIDTHS[view]))];
  const svg = toSvg([...plots, ...creditsPlot(plots)], await embedThumbnails(workbench, hashesIn(plots)));
  await (extname(file).toLowerCase() === '.png'
    ? workbench.vision.draw({ svg, file, format: 'png' }, work)
    : writeAtomically(file, svg));
}

async function exportReport(
  workbench: Workbench,
  { runId, file, ...state }: RunExport,
  work: Work,
): Promise<void> {
  const views = VIEW_NAMES.filter((view) => view !== 'selection' || state.selected?.length);
  const scene = await sceneFor(workbench, runId, state, views, work);
  const { run } = scene;
  const figures = views.map((view) => ({
    title: EXPLORE_VIEWS[view].title,
    ...figureOf(view, scene, WIDTHS[view]),
  }));
  const topics = withDescendants(run.topics).map((topic) => ({
    ...topic,
    photos: topic.photos.slice(0, topic.parentId === null ? PHOTOS_IN_REPORT : PHOTOS_IN_REPORT / 2),
    notes: notesOfTopic(workbench.library, topic.id),
  }));
  const addressOf = await embedThumbnails(workbench, [
    ...hashesIn(figures.filter((figure) => 'shapes' in figure)),
    ...topics.flatMap(({ photos }) => photos.map(({ hash }) => hash)),
  ]);
  await writeAtomically(file, reportHtml(run, topics, figures, addressOf));
}

/** A row for each photo, with what is needed to repeat the run and what was corrected by hand. */
function exportPhotos(
  workbench: Workbench,
  { runId, file, table, selected: photoIds }: RunExport,
): Promise<void> {
  const { library } = workbench;
  const selected = new Set(photoIds);
  if (table === 'selected' && selected.size === 0) throw new UserError('No photo is selected.');
  const { topics, leftOut, method, seed, settings } = runDetail(workbench, runId);
  const members = new Map(membersOfRun(library, runId).map((member) => [member.photoId, member]));
  const rows = [...topics, { photos: leftOut }].flatMap((group) => {
    const topic = 'id' in group ? group : undefined;
    const notes = withDescendants(topic ? [topic] : []).flatMap(({ id }) => notesOfTopic(library, id));
    const corrections = notes.map(({ text, madeBy }) => `${text} (${madeBy})`).join('; ');
    const childOf = new Map(topic?.children.flatMap((child) => child.photos.map(({ id }) => [id, child])));
    const photos = group.photos.filter(({ id }) => table !== 'selected' || selected.has(id));
    return photos.map(({ id, file: photo, credit }) => [
      photo,
      topic?.id,
      topic && topicLabel(topic),
      childOf.has(id) ? topicLabel(childOf.get(id)!) : undefined,
      topic?.state ?? 'left out',
      members.get(id)?.cluster,
      yesOrNo(members.get(id)?.movedByHand),
      corrections,
      method,
      seed,
      JSON.stringify(settings),
      credit,
      childOf.get(id)?.state,
      yesOrNo(selected.has(id)),
    ]);
  });
  const headings = [
    'file',
    'topic id',
    'topic',
    'sub-topic',
    'state',
    'cluster found',
    'moved by hand',
    'corrections',
    'method',
    'seed',
    'settings',
    'credit of a collected picture',
    'state of the sub-topic',
    'selected',
  ];
  return writeTable(file, [headings, ...rows]);
}

async function exportTable(workbench: Workbench, request: RunExport, work: Work): Promise<void> {
  const { runId, file, table = 'photos' } = request;
  if (table === 'photos' || table === 'selected') return exportPhotos(workbench, request);
  const scene = await sceneFor(workbench, runId, request, [table], work);
  const [headings, ...rows] = orRefuse(EXPLORE_TABLES[table](scene));
  const { method, seed } = scene.run;
  await writeTable(file, [[...headings!, 'method', 'seed'], ...rows.map((row) => [...row, method, seed])]);
}

/** By the file's extension: a report, a table, or one view as SVG or PNG. Each shows what the screen would. */
export function exportRun(workbench: Workbench, request: RunExport, work: Work): Promise<void> {
  const write =
    { '.html': exportReport, '.csv': exportTable }[extname(request.file).toLowerCase()] ?? exportView;
  return exportTo(workbench, request, () => write(workbench, request, work));
}
