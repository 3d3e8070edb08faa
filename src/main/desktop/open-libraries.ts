import { join } from 'node:path';
import type { WindowEvent } from '../../shared/contract.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { EngineHost } from './engine-host.ts';
import { recentLibraries, rememberLibrary } from './settings.ts';

/** The user's library and, beside it, the drawn sample. The window shows one; work in the other goes on. */
export class OpenLibraries {
  own: EngineHost;
  shown: EngineHost;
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
