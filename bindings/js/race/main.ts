// Races twotri against Phaser and Pixi in Chromium, and prints a Markdown table.
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { launch, serve } from '../test/browser.js';
import { MAP_URL, SHEET_URL } from './runner.js';

const USAGE = `usage: run [--rounds N] [--angle BACK_END] [MAP...]

A MAP is village, town, one, four, or the path of a finite orthogonal map. The default is the first four.
--angle is swiftshader, the default; or gl, gl-egl, vulkan, metal or d3d11, for a GPU.`;

const OURS = ['twotri', 'twotri-host'];
const PEERS = ['phaser-gpu', 'phaser-layer', 'pixi'];
const ZOOMS = [4, 2, 1, 0.25];
const ROUND_MILLISECONDS = 150;
const knownMaps = new Map<string, string | number>([
  ['village', '/assets/village.tmx'],
  ['town', '/assets/town/town.tmx'],
  ['one', 1],
  ['four', 4],
]);

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string' }, angle: { type: 'string' }, help: { type: 'boolean' } },
});
const rounds = Number(flags.rounds ?? 5);
if (flags.help || !(rounds >= 1)) {
  console.log(USAGE);
  process.exit(flags.help ? 0 : 2);
}

const built = dirname(fileURLToPath(import.meta.url));
const folders = { '/race/': built, '/assets/': join(built, '../../../../assets') };
const server = await serve(folders);
const browser = await launch(flags.angle);
server.files.set('/index.html', '<script type="module" src="/race/page.js"></script>');

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
const bytesOf = (dataUrl: string): Buffer => Buffer.from(dataUrl.slice(dataUrl.indexOf(',')), 'base64');

async function openPage(): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/index.html`);
  return page;
}

async function serveMap(name: string): Promise<void> {
  const page = await openPage();
  if (!knownMaps.has(name)) {
    // Its files may lie in any folder above it.
    await page.route('**/disk/**', (route) => {
      const path = decodeURIComponent(new URL(route.request().url()).pathname).slice('/disk'.length);
      return route.fulfill({ path }).catch(() => route.fulfill({ status: 404 }));
    });
  }
  const source = knownMaps.get(name) ?? `/disk${resolve(name).split('/').map(encodeURIComponent).join('/')}`;
  const { json, sheet } = await page.evaluate((from) => window.race.makeMap(from), source);
  server.files.set(MAP_URL, json).set(SHEET_URL, bytesOf(sheet));
  await page.close();
}

/** The percentage of pixels with a channel more than 2/255 away. */
function difference(a: Buffer, b: Buffer): number {
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    count += Number([at, at + 1, at + 2].some((i) => Math.abs(a.readUInt8(i) - b.readUInt8(i)) > 2));
  }
  return (400 * count) / a.length;
}

/** The runners take turns in every round, so that a busy machine slows them alike. Gives the row's cells. */
async function raceAt(pages: Page[], zoom: number): Promise<string[]> {
  const entries = [];
  for (const page of pages) {
    const { data } = PNG.sync.read(bytesOf(await page.evaluate((at) => window.race.picture(at), zoom)));
    const { whole } = await page.evaluate((run) => window.race.frames(run), { first: -3, count: 1, zoom });
    const count = Math.min(Math.ceil(ROUND_MILLISECONDS / (3 * median(whole))), 10);
    entries.push({ page, data, count, whole: [] as number[], main: [] as number[] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { page, count, whole, main } of entries) {
      const times = await page.evaluate((run) => window.race.frames(run), { first: 3 * count * round, count, zoom });
      whole.push(...times.whole);
      main.push(...times.main);
    }
  }
  const frames = entries.map(({ whole }) => median(whole));
  const ours = entries[0]?.data ?? Buffer.alloc(0);
  return [
    ...entries.map(({ whole, main }) => `${median(whole).toFixed(1)} (${median(main).toFixed(2)})`),
    `${(Math.min(...frames.slice(OURS.length)) / (frames[0] ?? NaN)).toFixed(2)}×`,
    `${Math.max(...entries.map(({ data }) => difference(ours, data))).toFixed(2)}%`,
  ];
}

function printDownloads(): void {
  for (const names of [['twotri.js', 'twotri.wasm'], ['phaser.js'], ['pixi.js']]) {
    const kilobytes = (pack: (bytes: Buffer) => Buffer): number =>
      Math.round(names.reduce((sum, name) => sum + pack(readFileSync(join(built, name))).length, 0) / 1000);
    const gzipped = kilobytes((bytes) => gzipSync(bytes, { level: 9 }));
    console.log(`${names.join(' and ')}: ${gzipped} KB with gzip, ${kilobytes(brotliCompressSync)} KB with Brotli`);
  }
}

try {
  let device = '';
  const headings = ['Map', 'Zoom', ...OURS, ...PEERS, 'Against the fastest peer', 'Pixels that differ'];
  console.log('Median milliseconds for a whole frame, and in brackets on the main thread.\n');
  console.log(`| ${headings.join(' | ')} |\n|---|${'--:|'.repeat(headings.length - 1)}`);
  for (const name of positionals.length ? positionals : knownMaps.keys()) {
    await serveMap(name);
    const pages = [];
    for (const runner of [...OURS, ...PEERS]) {
      const page = await openPage();
      device = await page.evaluate((which) => window.race.open(which), runner);
      pages.push(page);
    }
    for (const zoom of ZOOMS) {
      console.log(`| ${[basename(name), zoom, ...(await raceAt(pages, zoom))].join(' | ')} |`);
    }
    await Promise.all(pages.map((page) => page.close()));
  }
  console.log(`\nChromium ${browser.version()}, ${device}; load average ${loadavg()[0]?.toFixed(1) ?? ''}`);
  printDownloads();
} finally {
  await browser.close();
  server.close();
}
