import type { Command } from '../../shared/commands.ts';
import type { Payload } from '../../shared/contract/contract.ts';
import type { Screen, DialogName } from '../../shared/places.ts';
import { isTextField } from '../controls/use-keys.ts';
import { act, takeStep } from '../engine/requests.ts';
import { showDialog } from './dialog-store.ts';
import type { GoTo } from './place.ts';

const choose = (what: Payload<'choose'>) => () => act('choose', what);
const dialog = (name: DialogName) => () => showDialog(name);
const screen = (name: Screen) => (goTo: GoTo) => goTo({ screen: name });

const ACTIONS: Record<Command, (goTo: GoTo) => void> = {
  addFolder: choose('folder'),
  addFolderWithTable: choose('folderWithTable'),
  addCorpus: choose('corpus'),
  importVocabulary: choose('vocabulary'),
  useModel: choose('model'),
  openLibrary: () => act('openLibrary'),
  backUp: () => act('backUp'),
  showLog: () => act('showLog'),
  openSample: () => act('openSample'),
  undo: () => takeStep('undo'),
  redo: () => takeStep('redo'),
  folders: dialog('folders'),
  write: dialog('write'),
  export: dialog('export'),
  settings: dialog('settings'),
  palette: dialog('palette'),
  guides: dialog('guides'),
  keys: dialog('keys'),
  photos: screen('photos'),
  topics: screen('topics'),
  explore: screen('explore'),
  sources: screen('sources'),
  keywords: screen('keywords'),
  evaluate: screen('evaluate'),
  history: screen('history'),
  queue: (goTo) => goTo({ screen: 'photos', review: 'queue' }),
  reviewByKeyword: (goTo) => goTo({ screen: 'photos', review: 'keyword' }),
  reviewDoubts: (goTo) => goTo({ screen: 'photos', review: 'doubts' }),
};

/** In a field, their keys are the field's own. */
export const isStep = (name: Command): boolean => name === 'undo' || name === 'redo';

export const runCommand = (name: Command, goTo: GoTo): void => ACTIONS[name](goTo);

/** On macOS the menu takes the keys for Undo and Redo before a field can. */
export function runMenuCommand(name: Command, goTo: GoTo): void {
  if (isStep(name) && isTextField(document.activeElement)) document.execCommand(name);
  else runCommand(name, goTo);
}
