import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Payload } from '../../shared/contract/contract.ts';
import { UserError } from '../../shared/user-error.ts';
import type { ExportTarget } from '../workbench/writing/export-target.ts';
import type { OpenLibraries } from './open-libraries.ts';

const TEXT_EXTENSIONS = ['csv', 'tsv', 'tab', 'txt'];
const TABLE_EXTENSIONS = ['xlsx', 'xlsm', 'xls', 'ods', ...TEXT_EXTENSIONS];
const SAVED_EXTENSIONS = ['html', 'htm', 'mhtml', 'mht', 'warc', 'gz'];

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
    filters: [{ name: 'Saved pages', extensions: SAVED_EXTENSIONS }],
  },
  savedFolder: { title: 'Choose a folder of saved pages', properties: ['openDirectory'] },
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

export const askForPath = async (
  window: BrowserWindow,
  kind: keyof typeof DIALOGS,
): Promise<string | undefined> => (await dialog.showOpenDialog(window, DIALOGS[kind])).filePaths[0];

/** Asks for files and starts the work on them. */
export async function chooseFiles(window: BrowserWindow, libraries: OpenLibraries, what: Payload<'choose'>) {
  const ask = (kind: keyof typeof DIALOGS) => askForPath(window, kind);
  const source = await ask(what === 'folderWithTable' ? 'folder' : what);
  if (!source) return;
  if (what === 'model') return libraries.shown.call('useModelFrom', source);
  if (what === 'vocabulary') return libraries.shown.call('importVocabulary', source);
  if (what === 'sensitiveTerms') return libraries.shown.call('importSensitiveTerms', source);
  if (what === 'protectedFolder') return libraries.shown.call('protectFolder', source);
  if (what === 'savedFiles' || what === 'savedFolder')
    return libraries.showOwn().call('collectSaved', [source]);
  const keywordTable = what === 'folderWithTable' ? await ask('table') : undefined;
  if (what === 'folderWithTable' && !keywordTable) return;
  await libraries.startImport({ source, keywordTable });
}

/** A table that is dropped together with one folder is that folder's keyword table. */
export async function importDropped(libraries: OpenLibraries, paths: string[]): Promise<void> {
  const tables = paths.filter((path) => TABLE_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()));
  const sources = paths.filter((path) => !tables.includes(path));
  if (paths.includes('')) throw new UserError('Only files and folders on this computer can be added.');
  if (
    paths.length > 0 &&
    paths.every((path) => SAVED_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()))
  )
    return libraries.showOwn().call('collectSaved', paths);
  if (tables.length > 0 && (tables.length > 1 || sources.length !== 1)) {
    throw new UserError('Drop a keyword table together with the one folder that it describes.');
  }
  const [source, ...alongside] = sources;
  if (source) await libraries.startImport({ source, alongside, keywordTable: tables[0] });
}

/** The dialog asks before it names a file that exists. */
export async function askWhereToSave(
  window: BrowserWindow,
  name: string,
  extension: string,
): Promise<ExportTarget | undefined> {
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${name}.${extension}`,
    filters,
    properties: ['showOverwriteConfirmation'],
  });
  if (!filePath) return undefined;
  if (extname(filePath).toLowerCase() === `.${extension}`) return { file: filePath, overwrite: true };
  // The dialog asked about replacing only the name that was typed.
  if (existsSync(`${filePath}.${extension}`))
    throw new UserError(`${filePath}.${extension} exists. Type its whole name to replace it.`);
  return { file: `${filePath}.${extension}` };
}
