import { readdir } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { ipcMain, nativeTheme, shell, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { APP_ORIGIN } from '../../shared/addresses.ts';
import { ENGINE_REQUESTS, type Handlers } from '../../shared/contract/contract.ts';
import { DESKTOP_REQUESTS } from '../../shared/contract/desktop-requests.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { UserError } from '../../shared/user-error.ts';
import { logFile } from '../files/log.ts';
import { askForPath, askWhereToSave, chooseFiles, importDropped } from './choose-files.ts';
import type { OpenLibraries } from './open-libraries.ts';
import { replyOf } from './reply.ts';
import { changeSettings, settings } from './settings.ts';
import { Tickets } from './tickets.ts';
import { storeFlickrKey } from './web-environment.ts';

export type DesktopHandlers = Handlers<typeof DESKTOP_REQUESTS>;

export function desktopHandlers(window: BrowserWindow, libraries: OpenLibraries): DesktopHandlers {
  const keywordSetFiles = new Tickets<string>();
  return {
    library: () => ({
      folder: libraries.shown.folder,
      isSample: libraries.shown !== libraries.own,
      recent: libraries.recent,
      preferences: settings(),
    }),
    openLibrary: async (index) => {
      const folder = index === undefined ? await askForPath(window, 'library') : libraries.recent[index];
      if (!folder) return;
      const names = (await readdir(folder)).filter((name) => !name.startsWith('.'));
      if (names.length > 0 && !names.includes(LIBRARY_PARTS.database))
        throw new UserError(
          `${folder} holds no library. Choose an empty folder to start one, and then add your photos to it.`,
        );
      await libraries.open(folder);
    },
    setPreferences: (preferences) => {
      changeSettings(preferences);
      nativeTheme.themeSource = preferences.theme;
      return Promise.all(
        [libraries.own, libraries.shown].map((engine) => engine.call('usePreferences', preferences)),
      ).then(() => {});
    },
    choose: (what) => chooseFiles(window, libraries, what),
    openSample: () => libraries.showSample().call('drawSample'),
    leaveSample: () => void libraries.showOwn(),
    exportEvaluation: async (request) => {
      const target = await askWhereToSave(window, `evaluation-${request.experiment}`, request.format);
      if (target) await libraries.shown.call('saveEvaluation', { ...request, ...target });
    },
    exportRun: async (request) => {
      const name = request.view ?? request.table ?? 'topics';
      const target = await askWhereToSave(window, name, request.format);
      if (target) await libraries.shown.call('saveRun', { ...request, ...target });
    },
    exportBriefing: async ({ format, ...request }) => {
      const target = await askWhereToSave(window, 'briefing', format);
      if (target) await libraries.shown.call('saveBriefing', { ...request, ...target });
    },
    relinkRoot: async (id) => {
      const folder = await askForPath(window, 'relink');
      if (folder) await libraries.shown.call('relinkRoot', { id, folder });
    },
    choosePictureToMatch: async () => {
      const file = await askForPath(window, 'picture');
      return file === undefined ? undefined : libraries.shown.call('pictureToMatch', file);
    },
    previewTable: ({ ticket, ...options }) =>
      libraries.own.call('previewTable', { ...libraries.waitingImports.redeem(ticket), ...options }),
    importWithTable: ({ ticket, ...options }) =>
      libraries.own.call('startImport', { ...libraries.waitingImports.redeem(ticket), ...options }),
    chooseKeywordSets: async () => {
      const file = await askForPath(window, 'keywordSets');
      return file === undefined ? undefined : { ticket: keywordSetFiles.issue(file), name: basename(file) };
    },
    evaluate: ({ keywordSets, ...request }) =>
      libraries.shown.call('startEvaluation', {
        ...request,
        related: keywordSets === undefined ? undefined : keywordSetFiles.redeem(keywordSets),
      }),
    exportCatalogue: async (request) => {
      const { format } = request;
      const own =
        typeof format === 'number' &&
        parse((await libraries.shown.call('importedTables', undefined))[format] ?? '');
      const target = await (own
        ? askWhereToSave(window, join(own.dir, `${own.name} (updated)`), own.ext.slice(1).toLowerCase())
        : askWhereToSave(window, 'catalogue', String(format)));
      if (target) await libraries.shown.call('saveCatalogue', { ...request, ...target });
    },
    exportVocabulary: async (format) => {
      const target = await askWhereToSave(window, 'keywords', format);
      if (target) await libraries.shown.call('saveVocabulary', target);
    },
    exportWatches: async () => {
      const target = await askWhereToSave(window, 'watches', 'opml');
      if (target) await libraries.shown.call('saveWatches', target);
    },
    setFlickrKey: async (key) => {
      await storeFlickrKey(key);
      return libraries.shown.call('useFlickrKey', key);
    },
    openLink: (address) => shell.openExternal(new URL(address).href),
    showLog: () => shell.showItemInFolder(logFile()),
    showInFolder: async (id) => shell.showItemInFolder((await libraries.shown.call('photo', id)).file),
  };
}

/** The one way in from the page: it checks who is asking, and what. */
function handle(name: string, schema: z.ZodType, handler: (payload: never) => unknown): void {
  ipcMain.handle(name, ({ senderFrame }, payload) =>
    replyOf(() => {
      if (senderFrame?.origin !== APP_ORIGIN) throw new UserError('Only the Tagwright window may ask.');
      const { data, error } = schema.safeParse(payload);
      if (error) throw new UserError(`The request "${name}" is not valid: ${error.issues[0]!.message}.`);
      return handler(data as never);
    }),
  );
}

export function answerWindow(
  window: BrowserWindow,
  libraries: OpenLibraries,
  desktop: DesktopHandlers,
): void {
  for (const [name, { payload: schema }] of Object.entries(ENGINE_REQUESTS)) {
    handle(name, schema, (payload) => libraries.shown.call(name as keyof typeof ENGINE_REQUESTS, payload));
  }
  for (const [name, { payload: schema }] of Object.entries(DESKTOP_REQUESTS)) {
    handle(name, schema, desktop[name as keyof DesktopHandlers]);
  }
  handle('matchDropped', z.string().min(1, 'only a file on this computer can be searched by'), (file) =>
    libraries.shown.call('pictureToMatch', file),
  );
  handle('importDropped', z.array(z.string()), (paths) => importDropped(window, libraries, paths));
}
