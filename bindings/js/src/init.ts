import { TwotriError } from './error.js';
import type { Exports, Pointer } from './exports.js';
import { fileImports } from './files.js';
import { resultImports } from './results.js';
import { setInstance, writeInteger } from './wasm.js';
import { glImports, setProvokingVertex } from './webgl.js';

const NOT_IMPLEMENTED = 52;

/** The C library names some calls to the system, which differ between versions of Emscripten. None is needed. */
function orFailing(known: WebAssembly.ModuleImports, pattern: RegExp, errno: number): WebAssembly.ModuleImports {
  const fail = (): number => errno;
  return new Proxy(known, { get: (_, name: string) => known[name] ?? (pattern.test(name) ? fail : undefined) });
}

function emptyEnvironment(count: Pointer, size: Pointer): number {
  writeInteger(count, 0);
  writeInteger(size, 0);
  return 0;
}

const imports: WebAssembly.Imports = {
  gl: glImports,
  files: fileImports,
  results: resultImports,
  env: orFailing(
    { tti_webgl_provoking_vertex: setProvokingVertex, emscripten_notify_memory_growth: () => undefined },
    /^__syscall_|time/,
    -NOT_IMPLEMENTED,
  ),
  wasi_snapshot_preview1: orFailing(
    { environ_sizes_get: emptyEnvironment, environ_get: () => 0 },
    /./,
    NOT_IMPLEMENTED,
  ),
};

async function compile(source: string | URL | BufferSource): Promise<WebAssembly.Module> {
  if (typeof source !== 'string' && !(source instanceof URL)) {
    return WebAssembly.compile(source);
  }
  const response = await fetch(source);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

let started: Promise<void> | undefined;

async function start(source: string | URL | BufferSource): Promise<void> {
  try {
    const exports = (await WebAssembly.instantiate(await compile(source), imports)).exports as unknown as Exports;
    setInstance(exports);
    exports._initialize();
  } catch (cause) {
    started = undefined;
    const name = typeof source === 'string' || source instanceof URL ? String(source) : 'twotri.wasm';
    throw new TwotriError('file', `cannot load ${name}: ${String(cause)}`, { cause });
  }
}

/**
 * Loads `twotri.wasm`, once. Every function that returns a promise does this for you, so call it first only if the file
 * is not beside the module: `source` is its URL or its bytes.
 */
export function init(source?: string | URL | BufferSource): Promise<void> {
  return (started ??= start(source ?? new URL('./twotri.wasm', import.meta.url)));
}
