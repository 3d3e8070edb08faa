import { z } from 'zod';
import type { Reply } from '../client/transport.ts';
import { refusalOf } from '../client/web-client.ts';
import { WebError } from '../client/web-error.ts';

/** A server that stands in for all the services, each under its host's name. */
export const serviceMirror = (): string | undefined =>
  process.env.TAGWRIGHT_SERVICES?.replace(/\/$/, '') || undefined;

export function serviceAddress(hostAndPath: string, parameters: Record<string, string | number> = {}): URL {
  const url = new URL(`${serviceMirror() ?? 'https:/'}/${hostAndPath}`);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, String(value));
  return url;
}

/** A field that a service may leave out, set to null, or give as a number. */
export const optionalText = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);

/** A list in which one malformed entry costs only itself. */
export const lenientList = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .array(z.unknown())
    .default([])
    .transform((all) => all.flatMap((one) => entry.safeParse(one).data ?? []) as z.output<Entry>[]);

export function jsonOf<Schema extends z.ZodType>(
  reply: Reply,
  schema: Schema,
  text = reply.bytes.toString(),
): z.output<Schema> {
  if (reply.status >= 400) throw refusalOf(reply);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new WebError(`${reply.url.host} sent something other than the reply that it documents.`, {
      isPassing: true,
    });
  }
}
