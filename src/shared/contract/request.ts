import { z } from 'zod';
import type { Area } from '../areas.ts';

export const id = z.int().positive();
/** Stands for a file that the user chose, whose path the page never gets to name. */
export const ticket = z.int().positive();
export const text = z.string().max(2000);
export const nothing = z.undefined();
export const keyOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);

/** Declares a request by its answer's type, the areas whose changes make that answer stale, and its payload's schema. */
export const request =
  <Value = void>(...dependsOn: Area[]) =>
  <Schema extends z.ZodType>(payload: Schema) =>
    ({ payload, dependsOn }) as { payload: Schema; dependsOn: Area[]; answer: Value };
