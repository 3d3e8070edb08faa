// Plain JSON, because the two ends may run different versions of V8.

export interface Tasks {
  describe: {
    input: { file: string; kinds: string[]; thumbnailFile?: string };
    /** The size is as displayed. The descriptors are in base64. */
    output: { width: number; height: number; descriptors: [kind: string, values: string][] };
  };
  /** How well one of two pictures fits over the other. It stops at a fit that is `enough`. */
  overlap: { input: { files: [string, string]; enough: number }; output: number };
  /** A text's vector in the space of a model, in base64. */
  embedText: { input: { model: string; text: string }; output: string };
  /** From the publisher's files in `source`. */
  buildModel: { input: { name: string; source: string }; output: null };
  /** A large JPEG for the loupe, in base64. */
  preview: { input: { file: string }; output: string };
  draw: { input: { svg: string; file: string; format: 'jpeg' | 'png' }; output: null };
}

export type TaskRequest = { [Name in keyof Tasks]: { name: Name; input: Tasks[Name]['input'] } }[keyof Tasks];

/** A worker's first reply says whether it started. Each later one answers a task. */
export type Reply = { output: unknown } | { error: string; unreadable: boolean };

/** The fault is in one file, and costs that photo alone. */
export class UnreadablePicture extends Error {}
