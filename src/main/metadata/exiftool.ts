import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { ExifTool as Processes } from 'exiftool-vendored';

const TIME_LIMIT_MS = 300_000;
const IDLE_MS = 30_000;

/** The values of PhotometricInterpretation that mark a RAW file. */
export const SENSOR_DATA = ['32803', '34892'];

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'tagwright-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A binary value of ExifTool's JSON. */
export const bytesOf = (value: string): Buffer =>
  value.startsWith('base64:') ? Buffer.from(value.slice('base64:'.length), 'base64') : Buffer.from(value);

/** ExifTool's processes, started when first needed. Every path must be absolute, so that none reads as an option. */
export class ExifTool {
  #started: Promise<{ processes: Processes; run: (args: string[]) => Promise<string> }> | undefined;

  static async #start() {
    const { ExifTool: Pool, ExifToolTask } = await import('exiftool-vendored');
    class Task extends ExifToolTask<string> {
      protected parse(output: string, error?: Error): string {
        if (error) throw error;
        return output;
      }
    }
    const processes = new Pool({
      maxProcs: availableParallelism(),
      useMWG: false,
      taskTimeoutMillis: TIME_LIMIT_MS,
      maxIdleMsPerProcess: IDLE_MS,
    });
    const options = ['-charset', 'filename=utf8', '-api', 'LargeFileSupport=1'];
    return {
      processes,
      run: (args: string[]) => processes.enqueueTask(() => new Task([...options, ...args]), false),
    };
  }

  async run(args: string[]): Promise<string> {
    return (await (this.#started ??= ExifTool.#start())).run(args);
  }

  /** The given tags, every value as text. */
  async read(file: string, args: string[]): Promise<Record<string, string | undefined>> {
    // Arguments reach it one a line, so such a name goes by a link.
    if (/[\r\n]/.test(file)) {
      return inTemporaryFolder(async (folder) => {
        const link = join(folder, `photo${extname(file).replace(/[^.\w]/g, '')}`);
        await symlink(file, link);
        return this.read(link, args);
      });
    }
    const json = await this.run(['-json', '-binary', '-n', '-api', 'StructFormat=JSONQ', ...args, file]);
    return (JSON.parse(json) as Record<string, string>[])[0]!;
  }

  async close(): Promise<void> {
    await (await this.#started)?.processes.end(false);
  }
}
