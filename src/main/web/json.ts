// For JSON whose publishers disagree on shapes, where any member may be missing, single or a list.
import { WebError } from './client/web-error.ts';

export type JsonObject = Record<string, unknown>;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

export const objectsOf = (value: unknown): JsonObject[] => listOf(value).filter(isObject);

export const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;

/** Undefined unless it begins as an object. Servers give JSON any type. */
export function parseJsonObject(bytes: Buffer): JsonObject | undefined {
  const text = new TextDecoder().decode(bytes);
  if (!/^\s*\{\s*["}]/.test(text)) return undefined;
  try {
    return JSON.parse(text) as JsonObject;
  } catch {
    throw new WebError('It is JSON that is malformed or cut short.', { mayMend: true });
  }
}
