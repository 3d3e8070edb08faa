import { basename, join } from 'node:path';
import type { WindowEvent } from '../../shared/contract/contract.ts';
import type { ImportRequest } from '../../shared/domain.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { EngineHost } from './engine-host.ts';
import { recentLibraries, rememberLibrary } from './settings.ts';
import { Tickets } from './tickets.ts';

/** The user's library and, beside it, the drawn sample. The window shows one; work in the other goes on. */
export class OpenLibraries {
  own: EngineHost;
  shown: EngineHost;
  /** The imports whose tables' columns are yet to be confirmed. */
  readonly waitingImports = new Tickets<ImportRequest>();
  readonly #onEvent: (event: WindowEvent) => void;
  #sample: EngineHost | undefined;

  constructor(folder: string, onEvent: (event: WindowEvent) => void) {
    this.#onEvent = onEvent;
    this.shown = this.own = this.#host(folder);
    rememberLibrary(folder);
  }

  /** Besides the one that is open. */
  get recent(): string[] {
    return recentLibraries().filter((folder) => folder !== this.own.folder);
  }

  #host(folder: string): EngineHost {
    return new EngineHost(folder, (event) => {
      if (this.shown.folder === folder) this.#onEvent(event);
    });
  }

  #show(host: EngineHost): EngineHost {
    if (host !== this.shown) {
      this.shown = host;
      this.#onEvent({ type: 'libraryOpened' });
    }
    return host;
  }

  showOwn(): EngineHost {
    return this.#show(this.own);
  }

  /** Photos always go to the user's own library, never to the sample. With a table, the window first confirms its columns. */
  async startImport(request: ImportRequest): Promise<void> {
    if (request.keywordTable === undefined) return this.showOwn().call('startImport', request);
    this.showOwn();
    const table = { name: basename(request.keywordTable), ticket: this.waitingImports.issue(request) };
    this.#onEvent({ type: 'tableChosen', table });
  }

  showSample(): EngineHost {
    return this.#show((this.#sample ??= this.#host(join(this.own.folder, LIBRARY_PARTS.sample))));
  }

  /** Work in the former one is stopped, and can be resumed there. */
  async open(folder: string): Promise<void> {
    const closing = this.close();
    this.own = this.#host(folder);
    this.#sample = undefined;
    rememberLibrary(folder);
    this.showOwn();
    await closing;
  }

  async close(): Promise<void> {
    await Promise.all([this.own.close(), this.#sample?.close()]);
  }
}
