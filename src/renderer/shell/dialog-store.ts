import { useSyncExternalStore } from 'react';
import type { Dialog } from '../../shared/contract.ts';
import { createStore } from './store.ts';

const store = createStore<Dialog | undefined>(undefined);

/** The dialogs that the menu and the palette can open from any screen. */
export const showDialog = store.set;
export const closeDialog = (): void => store.set(undefined);
export const useDialog = (): Dialog | undefined => useSyncExternalStore(store.subscribe, store.get);
