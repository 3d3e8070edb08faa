import { join } from 'node:path';
import type { WindowEvent } from '../../shared/contract.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { EngineHost } from './engine-host.ts';

/** The user's library and, beside it, the drawn sample. The window shows one; work in the other goes on. */
export class OpenLibraries {
  readonly own: EngineHost;
  readonly #onEvent: (event: WindowEvent) => void;
  #sample: EngineHost | undefined;
  #shown: EngineHost;

  constructor(folder: string, onEvent: (event: WindowEvent) => void) {
    this.#onEvent = onEvent;
    this.#shown = this.own = this.#host(folder);
  }

  #host(folder: string): EngineHost {
    return new EngineHost(folder, (event) => {
      if (this.#shown.folder === folder) this.#onEvent(event);
    });
  }

  get shown(): EngineHost {
    return this.#shown;
  }

  #show(host: EngineHost): EngineHost {
    if (host !== this.#shown) {
      this.#shown = host;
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

  async close(): Promise<void> {
    await Promise.all([this.own.close(), this.#sample?.close()]);
  }
}
