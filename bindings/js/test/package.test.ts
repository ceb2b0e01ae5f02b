import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import {
  assertNoComplaints,
  assertSamePicture,
  openPage,
  pageWith,
  project,
  renderNatively,
  root,
  server,
} from './project.js';

const installed = join(project, 'node_modules/twotri');

function examplesIn(file: string): string[] {
  return Array.from(readFileSync(file, 'utf8').matchAll(/```js\n(.*?)```/gs), ([, code = '']) => code);
}

function runNode(...flags: string[]): string {
  const { stdout, stderr } = spawnSync(process.execPath, flags, { cwd: project, encoding: 'utf8' });
  return stdout + stderr;
}

test("the package has the library's version, and its download does not grow unnoticed", (context) => {
  const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')) as { version: string };
  assert.ok(readFileSync(join(root, 'src/include/twotri.h'), 'utf8').includes(`#define TWOTRI_VERSION "${version}"`));
  const sizeOf = (name: string): number => gzipSync(readFileSync(join(installed, 'dist', name)), { level: 9 }).length;
  const size = sizeOf('twotri.js') + sizeOf('twotri.wasm');
  context.diagnostic(`${size} bytes gzipped`);
  assert.ok(size < 300_000);
});

test('the package holds the licence of each library in its module', () => {
  const names = ['cglm', 'deflate', 'emscripten', 'expat', 'jansson', 'musl', 'zstd'];
  assert.deepEqual(readdirSync(join(installed, 'dist/licenses')).sort(), names);
});

test("the README's example draws the village", async () => {
  const [example = ''] = examplesIn(join(installed, 'README.md'));
  assert.equal(examplesIn(join(root, 'docs/web.md'))[0], example);
  const stopClock =
    'const frame = requestAnimationFrame; requestAnimationFrame = (f) => window.drawn || frame(() => { window.drawn = true; f(0); });';
  const body = `<body style="margin: 0"><canvas width="480" height="320"></canvas>
    <script>${stopClock}</script><script type="module">${example}</script>`;
  server.files.set('/example.html', pageWith(body));
  const page = await openPage('/example.html', { viewport: { width: 480, height: 320 } });
  await page.waitForFunction('window.drawn', undefined, { polling: 50 });
  const { data } = PNG.sync.read(await page.screenshot());
  await page.close();
  assertNoComplaints();
  assertSamePicture(data, renderNatively('assets/village.tmx', '--size 480x320'), 2);
});

test("the installed types take the manual's examples, and refuse mistakes", () => {
  const names =
    'createImage, createMap, FLIP_X, init, listLevels, loadImage, loadMap, Renderer, Sprites, TwotriError, View';
  const source = `import { ${names}, type TileMap } from 'twotri';
    declare const canvas: HTMLCanvasElement, gl: WebGL2RenderingContext, map: TileMap, renderer: Renderer, view: View;
    ${examplesIn(join(root, 'docs/web.md'))
      .slice(1)
      .map((code) => `{${code}}`)
      .join('\n')}
    // @ts-expect-error: a sprite needs a tile or an image.
    new Sprites(map).add({ x: 1 });
    // @ts-expect-error: there is no such filter.
    view.filter = 'linear';
    // @ts-expect-error: a layer changes through update().
    map.layer('ground').visible = false;`;
  writeFileSync(join(project, 'typed.ts'), source);
  const flags = '--strict --noEmit --module nodenext --target es2022 --skipDefaultLibCheck typed.ts'.split(' ');
  assert.equal(runNode(resolve('node_modules/typescript/bin/tsc'), ...flags), '');
});

test('a server can load a map in Node', () => {
  const script = `import { readFileSync } from 'node:fs';
    import { init, loadMap, View } from 'twotri';
    try { new View({ width: 1, height: 1 }).pan({ x: 0, y: 0 }); } catch (error) { console.log(error.code); }
    await init(new Uint8Array(8)).catch((error) => console.log(error.code));
    await init(readFileSync('node_modules/twotri/dist/twotri.wasm'));
    const map = await loadMap(process.argv[1], { read: (path) => readFileSync(path) });
    console.log(map.layer('ground').getTile(2, 1));
    const photo = '<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1"><imagelayer><image source="a.jpg"/></imagelayer></map>';
    await loadMap('a.tmx', { read: (path) => (path === 'a.tmx' ? photo : readFileSync(process.argv[2])) })
      .catch((error) => console.log(error.code, error.message));`;
  const output = runNode(
    '--input-type=module',
    '-e',
    script,
    join(root, 'tests/load/maps/everything.tmx'),
    join(root, 'tests/load/maps/images/baseline.jpg'),
  );
  assert.match(output, /^state\nfile\n6\nunsupported a\.jpg: only a browser can decode this kind of image/);
});
