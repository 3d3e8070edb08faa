import { existsSync } from 'node:fs';
import { basename, extname, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Payload } from '../../shared/contract/contract.ts';
import type { ImportRequest } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import type { ExportTarget } from '../workbench/writing/export-target.ts';
import type { OpenLibraries } from './open-libraries.ts';
import { settings, changeSettings } from './settings.ts';

const TEXT_EXTENSIONS = ['csv', 'tsv', 'tab', 'txt'];
const TABLE_EXTENSIONS = ['xlsx', 'xlsm', 'xls', 'ods', ...TEXT_EXTENSIONS];

const DIALOGS = {
  folder: { title: 'Add a folder of photos', buttonLabel: 'Add', properties: ['openDirectory'] },
  table: {
    title: 'Choose its catalogue table',
    properties: ['openFile'],
    filters: [{ name: 'Tables', extensions: TABLE_EXTENSIONS }],
  },
  corpus: {
    title: 'Add a corpus of pictures with texts',
    buttonLabel: 'Add',
    properties: ['openFile'],
    filters: [{ name: 'JSON Lines', extensions: ['jsonl', 'ndjson'] }],
  },
  keywordSets: {
    title: 'Choose a keyword table to take related tags from',
    properties: ['openFile'],
    filters: [{ name: 'Tables', extensions: TABLE_EXTENSIONS }],
  },
  savedFiles: {
    title: 'Choose a saved page, an MHTML file or a WARC',
    properties: ['openFile'],
    filters: [{ name: 'Saved pages', extensions: ['html', 'htm', 'xhtml', 'mhtml', 'mht', 'warc', 'gz'] }],
  },
  savedFolder: { title: 'Choose a folder of saved pages', properties: ['openDirectory'] },
  watches: {
    title: 'Choose an OPML list of feeds to watch',
    buttonLabel: 'Watch',
    properties: ['openFile'],
    filters: [{ name: 'OPML', extensions: ['opml', 'xml'] }],
  },
  vocabulary: {
    title: 'Choose a Lightroom keyword list, a SKOS file or a thesaurus',
    properties: ['openFile'],
    filters: [{ name: 'Vocabularies', extensions: ['txt', 'ttl', 'nt', 'rdf', 'xml', 'gz'] }],
  },
  sensitiveTerms: {
    title: 'Choose a list of terms never to suggest',
    properties: ['openFile'],
    filters: [{ name: 'Lists', extensions: TEXT_EXTENSIONS }],
  },
  protectedFolder: {
    title: 'Choose a folder never to write in',
    buttonLabel: 'Protect',
    properties: ['openDirectory'],
  },
  library: {
    title: 'Choose a library’s folder, or an empty one for a new library',
    buttonLabel: 'Open',
    properties: ['openDirectory', 'createDirectory'],
  },
  relink: { title: 'Where is this folder now?', buttonLabel: 'Relink', properties: ['openDirectory'] },
  picture: { title: 'Choose a picture to search by', buttonLabel: 'Search', properties: ['openFile'] },
  model: { title: 'Choose the folder with model.safetensors', properties: ['openDirectory'] },
} satisfies Record<string, OpenDialogOptions>;

/** Left to itself, every dialog would open in Downloads. */
function startOf(kind: keyof typeof DIALOGS | 'saving'): string {
  const { dialogFolders } = settings();
  const usual = app.getPath(
    ['folder', 'relink', 'picture', 'protectedFolder'].includes(kind) ? 'pictures' : 'documents',
  );
  const last = dialogFolders[kind] ?? (kind === 'table' ? dialogFolders.folder : undefined);
  return [last, usual].find((folder) => folder && existsSync(folder)) ?? app.getPath('home');
}

function rememberFolder(kind: string, chosen: string | undefined): void {
  if (chosen) changeSettings({ dialogFolders: { ...settings().dialogFolders, [kind]: dirname(chosen) } });
}

export async function askForPath(
  window: BrowserWindow,
  kind: keyof typeof DIALOGS,
): Promise<string | undefined> {
  const [path] = (await dialog.showOpenDialog(window, { ...DIALOGS[kind], defaultPath: startOf(kind) }))
    .filePaths;
  rememberFolder(kind, path);
  return path;
}

/** A folder that is a copy of a known one is offered for relinking, before it can make duplicates. */
async function startImport(
  window: BrowserWindow,
  libraries: OpenLibraries,
  request: ImportRequest,
): Promise<void> {
  for (const folder of [request.source, ...(request.alongside ?? [])]) {
    const root = await libraries.own.call('rootCopiedTo', folder);
    if (!root) continue;
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: `“${basename(folder)}” holds the same photos as ${root.path}${root.isOffline ? ', which is offline' : ''}.`,
      detail:
        'If they have moved here, relink them, and they keep their keywords. If you add the folder, each photo is in the library twice.',
      buttons: ['Relink', 'Add as a Second Copy', 'Cancel'],
      cancelId: 2,
    });
    if (response === 2) return;
    if (response === 0) await libraries.own.call('relinkRoot', { id: root.id, folder });
  }
  await libraries.startImport(request);
}

/** Asks for files and starts the work on them. */
export async function chooseFiles(window: BrowserWindow, libraries: OpenLibraries, what: Payload<'choose'>) {
  const ask = (kind: keyof typeof DIALOGS) => askForPath(window, kind);
  const source = await ask(what === 'folderWithTable' ? 'folder' : what);
  if (!source) return;
  if (what === 'model') return libraries.shown.call('useModelFrom', source);
  if (what === 'vocabulary') return libraries.shown.call('importVocabulary', source);
  if (what === 'sensitiveTerms') return libraries.shown.call('importSensitiveTerms', source);
  if (what === 'protectedFolder') return libraries.shown.call('protectFolder', source);
  if (what === 'watches') return libraries.showOwn().call('importWatches', source);
  if (what === 'savedFiles' || what === 'savedFolder')
    return libraries.showOwn().call('collectSaved', [source]);
  const keywordTable = what === 'folderWithTable' ? await ask('table') : undefined;
  if (what === 'folderWithTable' && !keywordTable) return;
  await startImport(window, libraries, { source, keywordTable });
}

/** Undefined if the user cancels. */
async function askWhatTheyAre(window: BrowserWindow, folders: string[]) {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `There are both web pages and pictures in ${folders.map((folder) => `“${basename(folder)}”`).join(', ')}.`,
    detail: 'Pictures of saved pages are kept apart from your own photos, with their captions and credits.',
    buttons: ['Collect as Saved Pages', 'Add as My Photos', 'Cancel'],
    cancelId: 2,
  });
  return (['pages', 'photos'] as const)[response];
}

/** A table that is dropped together with one folder is that folder's keyword table. */
export async function importDropped(
  window: BrowserWindow,
  libraries: OpenLibraries,
  paths: string[],
): Promise<void> {
  if (paths.includes('')) throw new UserError('Only files and folders on this computer can be added.');
  const ending = (extensions: string[]) =>
    paths.filter((path) => extensions.includes(extname(path).slice(1).toLowerCase()));
  const [tables, lists] = [ending(TABLE_EXTENSIONS), ending(['opml'])];
  const sources = paths.filter((path) => !tables.includes(path) && !lists.includes(path));
  if (tables.length > 0) {
    if (paths.length !== 2 || sources.length !== 1)
      throw new UserError('Drop a keyword table together with the one folder that it describes.');
    return startImport(window, libraries, { source: sources[0]!, keywordTable: tables[0] });
  }
  const sorted = await libraries.own.call('sortDropped', sources);
  if (sorted.either.length > 0) {
    const answer = await askWhatTheyAre(window, sorted.either);
    if (!answer) return;
    sorted[answer].push(...sorted.either);
  }
  for (const list of lists) await libraries.showOwn().call('importWatches', list);
  if (sorted.pages.length > 0) await libraries.showOwn().call('collectSaved', sorted.pages);
  const [source, ...alongside] = sorted.photos;
  if (source) await startImport(window, libraries, { source, alongside });
}

/** The dialog asks before it names a file that exists. */
export async function askWhereToSave(
  window: BrowserWindow,
  name: string,
  extension: string,
): Promise<ExportTarget | undefined> {
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(startOf('saving'), `${name}.${extension}`),
    filters,
    properties: ['showOverwriteConfirmation'],
  });
  if (!filePath) return undefined;
  rememberFolder('saving', filePath);
  if (extname(filePath).toLowerCase() === `.${extension}`) return { file: filePath, overwrite: true };
  // The dialog asked about replacing only the name that was typed.
  if (existsSync(`${filePath}.${extension}`))
    throw new UserError(`${filePath}.${extension} exists. Type its whole name to replace it.`);
  return { file: `${filePath}.${extension}` };
}
