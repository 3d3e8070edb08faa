import type { Workbench } from '../workbench.ts';

const MOST_KEPT = 500;
const kept = new WeakMap<Workbench, Map<string, { key: string; value: unknown }>>();

/** The last value made for `slot`, for as long as what it `dependsOn` is the same. A failure is not kept. */
export function remember<Value>(
  workbench: Workbench,
  slot: string,
  dependsOn: unknown,
  make: () => Value,
): Value {
  const slots = kept.get(workbench) ?? new Map<string, { key: string; value: unknown }>();
  kept.set(workbench, slots);
  const key = JSON.stringify(dependsOn);
  if (slots.get(slot)?.key === key) return slots.get(slot)!.value as Value;
  const value = make();
  slots.delete(slot);
  slots.set(slot, { key, value });
  if (slots.size > MOST_KEPT) slots.delete(slots.keys().next().value!);
  if (value instanceof Promise) value.catch(() => slots.delete(slot));
  return value;
}
