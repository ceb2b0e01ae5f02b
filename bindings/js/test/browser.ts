// Chromium, and a server on this machine for it. The race uses them too.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { execFileSync } from 'node:child_process';
import { extname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const types = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.wasm', 'application/wasm'],
]);

export interface Server {
  origin: string;
  /** A file's content, or the status to answer with, by its path. These come before the folders. */
  files: Map<string, string | Uint8Array | number>;
  /** Every path that was asked for. */
  log: string[];
  close(): void;
}

/** Serves each folder under its prefix. The first prefix that fits decides. */
export async function serve(folders: Record<string, string>): Promise<Server> {
  const files: Server['files'] = new Map();
  const log: string[] = [];
  const find = async (path: string): Promise<string | Uint8Array | number> => {
    const [prefix, folder] = Object.entries(folders).find(([start]) => path.startsWith(start)) ?? [];
    const isServed = prefix && folder && !path.includes('..');
    return files.get(path) ?? (isServed ? readFile(join(folder, path.slice(prefix.length))).catch(() => 404) : 404);
  };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? '/', 'http://localhost').pathname);
    log.push(path);
    void find(path).then((content) => {
      response.writeHead(typeof content === 'number' ? content : 200, {
        'Content-Type': types.get(extname(path)) ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
        // These two make performance.now() precise to 5 microseconds.
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      });
      response.end(typeof content === 'number' ? undefined : content);
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, files, log, close: () => void server.close() };
}

/** `angle` names ANGLE's back end. The browser can reach nothing but the server. */
export function launch(angle = 'swiftshader'): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [
      `--use-angle=${angle}`,
      '--enable-gpu',
      '--enable-unsafe-swiftshader',
      '--ignore-gpu-blocklist',
      '--disable-gpu-watchdog',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
