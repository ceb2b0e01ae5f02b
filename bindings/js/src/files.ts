// The loaders cannot wait for the network. So a load runs, notes what it lacks, and runs again once that has come.
import { decode, isForBrowser, readPixels } from './decode.js';
import { TwotriError } from './error.js';
import type { Pointer } from './exports.js';
import type { Locate } from './results.js';
import { copyIn, lastError, memory, readText, textBytes, withCopy, writeInteger } from './wasm.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** A file's content, or nothing if there is no such file. */
export type FileContent = Blob | BufferSource | string | null | undefined;

export interface FileOptions {
  /** Reads files in place of `fetch`. It gets the path that you gave, and then the paths that the files name. */
  read?: ((path: string) => FileContent | Promise<FileContent>) | undefined;
  signal?: AbortSignal | undefined;
}

async function download(url: URL, signal: AbortSignal | undefined): Promise<FileContent> {
  let response: Response;
  try {
    response = await fetch(url, { signal: signal ?? null });
    if (response.ok) {
      return await response.arrayBuffer();
    }
  } catch (cause) {
    signal?.throwIfAborted();
    throw new TwotriError('file', `cannot fetch ${url.href}: ${String(cause)}`, { cause });
  }
  // Object stores answer 403 for a file that they lack.
  if (![403, 404, 410].includes(response.status)) {
    throw new TwotriError('file', `cannot fetch ${url.href}: the server answered ${response.status}`);
  }
  return undefined;
}

function addressOf(url: string | URL): URL {
  try {
    return new URL(new Request(url).url);
  } catch (cause) {
    throw new TwotriError('argument', `${String(url)} is not a URL that can be fetched`, { cause });
  }
}

function fileName(url: URL): string {
  const name = url.pathname.startsWith('/') ? url.pathname.slice(url.pathname.lastIndexOf('/') + 1) : '';
  try {
    return decodeURIComponent(name).replace(/[/\\\0]|^\.*$/g, '_');
  } catch {
    return name;
  }
}

/** Where a load's files are. `path` is what the loaders call the first. */
export interface Source {
  path: string;
  locate: Locate;
  read(path: string): FileContent | Promise<FileContent>;
  signal: AbortSignal | undefined;
}

export function sourceOf(url: string | URL, { read, signal }: FileOptions): Source {
  if (read) {
    return { path: String(url), locate: (path) => path, read, signal };
  }
  const address = addressOf(url);
  const first = fileName(address);
  const hasFolder = address.pathname.startsWith('/'); // A blob: or data: URL has none.
  const resolve = (path: string): URL =>
    path === first ? address : new URL(path.split('/').map(encodeURIComponent).join('/'), address);
  const exists = (path: string): boolean => hasFolder || path === first;
  return {
    path: first,
    locate: (path) => (exists(path) && !path.includes('://') ? resolve(path).href : path),
    read: (path) => (exists(path) ? download(resolve(path), signal) : undefined),
    signal,
  };
}

// A load stops at a missing template or level. These let it go on to name the rest, so that all come at once.
const standIns: [RegExp, string][] = [
  [/\.t[xj]$/i, '<template><object/></template>'],
  [/\.ldtkl$/i, '{"layerInstances":[]}'],
];

class Load {
  /** What the last run lacked. */
  readonly pending: Promise<void>[] = [];
  readonly #source: Source;
  readonly #files = new Map<string, Bytes | undefined>();
  readonly #images: { bytes: Bytes; bitmap: ImageBitmap | null }[] = [];

  constructor(source: Source) {
    this.#source = source;
  }

  file(path: string): Uint8Array | undefined {
    if (this.#files.has(path)) {
      return this.#files.get(path);
    }
    this.#files.set(path, undefined);
    this.pending.push(this.#read(path));
    const standIn = standIns.find(([pattern]) => pattern.test(path));
    return standIn && textBytes(standIn[1]).subarray(0, -1);
  }

  async #read(path: string): Promise<void> {
    await Promise.resolve(); // The user's function must not run in the middle of a call to C.
    const content = await this.#source.read(path);
    if (content !== undefined && content !== null) {
      this.#files.set(path, new Uint8Array(await new Blob([content]).arrayBuffer()));
    }
  }

  /** Images go by their content, since one that is embedded in a map has no path. */
  bitmap(bytes: Bytes): ImageBitmap | null {
    const known = this.#images.find(
      (image) => image.bytes.length === bytes.length && image.bytes.every((byte, i) => byte === bytes[i]),
    );
    if (known) {
      return known.bitmap;
    }
    const image = { bytes: bytes.slice(), bitmap: null as ImageBitmap | null };
    this.#images.push(image);
    this.pending.push(decode(image.bytes).then((bitmap) => void (image.bitmap = bitmap)));
    return null;
  }

  close(): void {
    for (const { bitmap } of this.#images) {
      bitmap?.close();
    }
  }
}

let current: Load | undefined;

export const fileImports = {
  read(path: Pointer, size: Pointer): Pointer {
    const bytes = current?.file(readText(path));
    writeInteger(size, bytes?.length ?? 0);
    return bytes ? copyIn(bytes) : 0;
  },
  // An image that the browser has not decoded, or cannot, gets a size here and fails below, as a damaged one.
  measure(_user: Pointer, data: Pointer, size: number, width: Pointer, height: Pointer): boolean {
    const bytes = new Uint8Array(memory(), data, size);
    if (!isForBrowser(bytes)) {
      return false;
    }
    const bitmap = current?.bitmap(bytes);
    writeInteger(width, bitmap?.width ?? 1);
    writeInteger(height, bitmap?.height ?? 1);
    return true;
  },
  decode(_user: Pointer, data: Pointer, size: number, pixels: Pointer, width: number, height: number): boolean {
    const bitmap = current?.bitmap(new Uint8Array(memory(), data, size));
    return !!bitmap && readPixels(bitmap, new Uint8Array(memory(), pixels, 4 * width * height));
  },
};

/** To the module, an image that no browser was there to decode looks damaged. */
function loadError(): TwotriError {
  const error = lastError();
  const [start, rest] = error.message.split("the image is damaged: the host's decoder");
  return rest !== undefined && typeof createImageBitmap !== 'function'
    ? new TwotriError('unsupported', `${start ?? ''}only a browser can decode this kind of image; export it as a PNG`)
    : error;
}

/** Runs `attempt` until it has had every file, and gives its result. A result from before that goes to `discard`. */
export async function load<T>(
  source: Source,
  attempt: (path: Pointer) => T | 0,
  discard: (made: T) => void,
): Promise<T> {
  const state = new Load(source);
  try {
    for (;;) {
      source.signal?.throwIfAborted();
      current = state;
      const made = withCopy(source.path, attempt);
      current = undefined;
      if (state.pending.length === 0) {
        if (made === 0) {
          throw loadError();
        }
        return made;
      }
      if (made !== 0) {
        discard(made);
      }
      await Promise.all(state.pending.splice(0));
    }
  } finally {
    state.close();
  }
}
