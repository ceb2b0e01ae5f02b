// An empty project into which the packed file is installed, and a browser that shows it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { launch, serve } from './browser.js';
import type { Helpers } from './helpers.js';

export const root = resolve('../..');
export const project = mkdtempSync(join(tmpdir(), 'twotri-'));
process.on('exit', () => rmSync(project, { recursive: true }));

execFileSync('npm', ['pack', '--loglevel=warn', '--pack-destination', project], { stdio: 'inherit' });
const packed = readdirSync(project);
writeFileSync(join(project, 'package.json'), '{"type": "module"}');
execFileSync('npm', ['install', '--offline', '--no-audit', '--prefix', project, ...packed], { cwd: project });
buildSync({
  entryPoints: ['test/helpers.ts'],
  format: 'esm',
  target: 'es2022',
  outfile: join(project, 'helpers.js'),
});

export const server = await serve({
  '/assets/': join(root, 'assets'),
  '/formats/': join(root, 'tests/load/maps'),
  '/maps/': join(root, 'assets'),
  '/site/': 'out/site',
  '/': project,
});
const browser = await launch();

export async function close(): Promise<void> {
  await browser.close();
  server.close();
}

/** Uncaught errors, and WebGL's complaints. */
const complaints: string[] = [];

export function assertNoComplaints(): void {
  assert.deepEqual(complaints.splice(0), []);
}

export async function openPage(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(300_000);
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    if (/INVALID_|OUT_OF_MEMORY|RENDER WARNING/.test(message.text())) {
      complaints.push(message.text());
    }
  });
  await page.goto(server.origin + path);
  return page;
}

export function pageWith(body: string): string {
  return `<!doctype html><meta charset="utf-8">
    <script type="importmap">{"imports": {"twotri": "/node_modules/twotri/dist/twotri.js"}}</script>${body}`;
}

server.files.set('/index.html', pageWith('<script type="module" src="helpers.js"></script>'));
const page = await openPage('/index.html', { deviceScaleFactor: 2 });

/** Runs a function in the page, which sees nothing of the test but `argument`. */
export async function inPage<T, A = undefined>(
  run: (helpers: Helpers, argument: A) => T,
  argument?: A,
): Promise<Awaited<T>> {
  const result = await page.evaluate<Awaited<T>>(`(${run.toString()})(helpers, ${JSON.stringify(argument)})`);
  assertNoComplaints();
  return result;
}

/** What the native program draws on black. TWOTRI_PROGRAM names one that is already built. */
export function renderNatively(map: string, flags: string): Buffer {
  const out = join(project, 'native.png');
  const program = process.env.TWOTRI_PROGRAM ?? join(root, 'run');
  execFileSync(program, ['render', resolve(root, map), out, '--background', '000000', ...flags.split(' ')], {
    stdio: 'pipe',
  });
  return PNG.sync.read(readFileSync(out)).data;
}

/** Every pixel must match: exactly, or within `tolerance` where drivers may round a blend differently. */
export function assertSamePicture(actual: string | Buffer, expected: Buffer, tolerance = 0): void {
  const bytes = typeof actual === 'string' ? Buffer.from(actual, 'hex') : actual;
  assert.equal(bytes.length, expected.length);
  assert.ok(
    expected.some((byte, i) => byte !== expected[i % 4]),
    'the expected picture is blank',
  );
  const at = bytes.findIndex((byte, i) => Math.abs(byte - (expected[i] ?? NaN)) > tolerance);
  assert.equal(at, -1, `pixel ${at >> 2} has ${String(bytes[at])} for ${String(expected[at])}`);
}
