// Everything that passes between the window and the rest, declared once.
import type { z } from 'zod';
import type { Area } from '../areas.ts';
import type { ChosenFile } from '../chosen-files.ts';
import type { Command } from '../commands.ts';
import type { JobView } from '../jobs.ts';
import type { PictureToMatch } from '../photo-filter.ts';
import { DESKTOP_REQUESTS } from './desktop-requests.ts';
import { FOLDER_REQUESTS } from './folder-requests.ts';
import { KEYWORD_REQUESTS } from './keyword-requests.ts';
import { LIBRARY_REQUESTS } from './library-requests.ts';
import { PHOTO_REQUESTS } from './photo-requests.ts';
import { QUEUE_REQUESTS } from './queue-requests.ts';
import { SOURCE_REQUESTS } from './source-requests.ts';
import { TOPIC_REQUESTS } from './topic-requests.ts';

/** Answered by the engine. None takes a path to open: files reach the engine by a dialog or a drop alone. */
export const ENGINE_REQUESTS = {
  ...PHOTO_REQUESTS,
  ...QUEUE_REQUESTS,
  ...FOLDER_REQUESTS,
  ...KEYWORD_REQUESTS,
  ...TOPIC_REQUESTS,
  ...SOURCE_REQUESTS,
  ...LIBRARY_REQUESTS,
};

export const REQUESTS = { ...ENGINE_REQUESTS, ...DESKTOP_REQUESTS };

export type RequestName = keyof typeof REQUESTS;
export type Payload<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]['payload']>;
export type Answer<Name extends RequestName> = (typeof REQUESTS)[Name]['answer'];

export type Handlers<Requests extends Partial<typeof REQUESTS>> = {
  [Name in keyof Requests & RequestName]: (
    payload: Payload<Name>,
  ) => Answer<Name> extends void ? unknown : Answer<Name> | Promise<Answer<Name>>;
};

/** Errors cross process boundaries as values, which keeps their words intact. */
export type Reply<Value = unknown> = { value: Value } | { error: string };

export type WindowEvent =
  | { type: 'changed'; stale: RequestName[] }
  | { type: 'engineRestarted' }
  | { type: 'tableChosen'; table: ChosenFile }
  | { type: 'libraryOpened' }
  | { type: 'undone' }
  | { type: 'jobs'; jobs: JobView[] }
  | { type: 'problem'; message: string }
  | { type: 'command'; command: Command };

/** The event that tells the window which answers a change has made stale. */
export const changeIn = (...areas: Area[]): WindowEvent => ({
  type: 'changed',
  stale: (Object.keys(REQUESTS) as RequestName[]).filter((name) =>
    REQUESTS[name].dependsOn.some((area) => areas.includes(area)),
  ),
});

/** What the preload gives the page, as `window.tagwright`. */
export interface Bridge {
  requests: { [Name in RequestName]: (payload: Payload<Name>) => Promise<Reply<Answer<Name>>> };
  importDropped: (files: File[]) => Promise<Reply>;
  matchDropped: (file: File) => Promise<Reply<PictureToMatch>>;
  /** Returns a function that stops listening. */
  listen: (listener: (event: WindowEvent) => void) => () => void;
}
