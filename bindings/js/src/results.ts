// Builds the values that ../wasm/results.h puts.
import type { Pointer } from './exports.js';
import { readText } from './wasm.js';

type Container = unknown[] | Record<string, unknown>;

/** Turns a path that the loaders give into what the user could fetch or read. */
export type Locate = (path: string) => string;

const open: Container[] = [];
let locate: Locate | undefined;

function put(key: Pointer, value: unknown): void {
  const container = open[open.length - 1];
  if (Array.isArray(container)) {
    container.push(value);
  } else if (container) {
    container[readText(key)] ??= value;
  }
}

function begin(key: Pointer, container: Container): void {
  put(key, container);
  open.push(container);
}

export const resultImports = {
  number: put,
  boolean(key: Pointer, value: number): void {
    put(key, value !== 0);
  },
  string(key: Pointer, text: Pointer): void {
    put(key, text ? readText(text) : null);
  },
  file(key: Pointer, text: Pointer): void {
    const path = readText(text);
    put(key, path && locate ? locate(path) : path);
  },
  point(key: Pointer, x: number, y: number): void {
    put(key, { x, y });
  },
  object(key: Pointer): void {
    begin(key, {});
  },
  // Without a prototype, a user's property may have any name, such as `constructor` or `__proto__`.
  record(key: Pointer): void {
    begin(key, Object.create(null) as Container);
  },
  list(key: Pointer): void {
    begin(key, []);
  },
  close(): void {
    open.pop();
  },
};

/** All that `call` puts. */
export function results<T>(call: () => unknown, locateFile?: Locate): T[] {
  const list: T[] = [];
  open.splice(0, open.length, list);
  locate = locateFile;
  call();
  open.length = 0;
  return list;
}

/** The one value that `call` puts. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only the caller knows what C puts.
export function result<T>(call: () => unknown, locateFile?: Locate): T {
  return results<T>(call, locateFile)[0] as T;
}
