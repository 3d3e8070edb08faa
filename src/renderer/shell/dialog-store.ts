import { useSyncExternalStore } from 'react';
import type { ChosenFile } from '../../shared/chosen-files.ts';
import type { DialogName } from '../../shared/places.ts';
import { bridge } from '../engine/requests.ts';
import { createStore } from './store.ts';

const store = createStore<DialogName | ChosenFile | undefined>(undefined);

/** The dialogs that the menu and the palette can open from any screen, and the one that confirms a table. */
export const showDialog = store.set;
bridge.listen((event) => event.type === 'tableChosen' && showDialog(event.table));
export const closeDialog = (): void => store.set(undefined);
export const useDialog = (): DialogName | ChosenFile | undefined =>
  useSyncExternalStore(store.subscribe, store.get);
