import { extname } from 'node:path';
import { EXPLORE_VIEWS, type ViewRequest } from '../../../shared/plots/explore-views.ts';
import { creditsPlot, toSvg, type Plot } from '../../../shared/plots/plot.ts';
import { reportHtml } from '../../../shared/plots/report.ts';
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
import { contrastTopics, exploreRun } from './explore-run.ts';

const WIDTH = 900;
const PHOTOS_IN_REPORT = 12;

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

async function plotsOf(
  workbench: Workbench,
  runId: number,
  requests: ViewRequest[],
  work: Work,
): Promise<Plot[]> {
  const run = exploreRun(workbench, runId);
  const pair =
    requests[0]!.pair ??
    (run.topics.length > 1 ? ([run.topics[0]!.id, run.topics[1]!.id] as [number, number]) : undefined);
  const contrast =
    pair && requests.some(({ view }) => view === 'senses')
      ? await contrastTopics(workbench, pair, work)
      : undefined;
  return requests.flatMap(
    (request) =>
      EXPLORE_VIEWS[request.view].layOut(
        { run, contrast, mostPictures: 300, ...request },
        request.width ?? WIDTH,
      ) ?? [],
  );
}

async function exportView(
  workbench: Workbench,
  runId: number,
  request: ViewRequest,
  file: string,
  work: Work,
): Promise<void> {
  const plots = await plotsOf(workbench, runId, [request], work);
  if (plots.length === 0) throw new UserError('This run has no such view.');
  const svg = toSvg([...plots, ...creditsPlot(plots)], await embedThumbnails(workbench, hashesIn(plots)));
  await (extname(file).toLowerCase() === '.png'
    ? workbench.vision.draw({ svg, file, format: 'png' }, work)
    : writeAtomically(file, svg));
}

async function exportReport(workbench: Workbench, runId: number, file: string, work: Work): Promise<void> {
  const run = runDetail(workbench, runId);
  const plots = await plotsOf(
    workbench,
    runId,
    (Object.keys(EXPLORE_VIEWS) as ViewRequest['view'][]).map((view) => ({ view })),
    work,
  );
  const topics = withDescendants(run.topics).map((topic) => ({
    ...topic,
    photos: topic.photos.slice(0, topic.parentId === null ? PHOTOS_IN_REPORT : PHOTOS_IN_REPORT / 2),
    notes: notesOfTopic(workbench.library, topic.id),
  }));
  const addressOf = await embedThumbnails(workbench, [
    ...hashesIn(plots),
    ...topics.flatMap(({ photos }) => photos.map(({ hash }) => hash)),
  ]);
  await writeAtomically(file, reportHtml(run, topics, plots, addressOf));
}

/** A row for each photo, with what is needed to repeat the run and what was corrected by hand. */
function exportTable(workbench: Workbench, runId: number, file: string): Promise<void> {
  const { library } = workbench;
  const { topics, leftOut, method, seed, settings } = runDetail(workbench, runId);
  const members = new Map(membersOfRun(library, runId).map((member) => [member.photoId, member]));
  const rows = [...topics, { photos: leftOut }].flatMap((group) => {
    const topic = 'id' in group ? group : undefined;
    const notes = withDescendants(topic ? [topic] : []).flatMap(({ id }) => notesOfTopic(library, id));
    const corrections = notes.map(({ text, madeBy }) => `${text} (${madeBy})`).join('; ');
    const childOf = new Map(
      topic?.children.flatMap((child) => child.photos.map(({ id }) => [id, topicLabel(child)])),
    );
    return group.photos.map(({ id, file: photo, credit }) => [
      photo,
      topic?.id,
      topic && topicLabel(topic),
      childOf.get(id),
      topic?.state ?? 'left out',
      members.get(id)?.cluster,
      members.get(id)?.movedByHand ? 'yes' : 'no',
      corrections,
      method,
      seed,
      JSON.stringify(settings),
      credit,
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
  ];
  return writeTable(file, [headings, ...rows]);
}

/** By the file's extension: a report, a table, or one view as SVG or PNG. */
export function exportRun(
  workbench: Workbench,
  { runId, file, overwrite, ...request }: ViewRequest & ExportTarget & { runId: number },
  work: Work,
): Promise<void> {
  const extension = extname(file).toLowerCase();
  return exportTo(workbench, { file, overwrite }, () => {
    if (extension === '.html') return exportReport(workbench, runId, file, work);
    return extension === '.csv'
      ? exportTable(workbench, runId, file)
      : exportView(workbench, runId, request, file, work);
  });
}
