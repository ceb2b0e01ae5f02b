import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { LoadOptions } from 'twotri';
import { assertSamePicture, inPage, project, renderNatively, root, server } from './project.js';

const sample = (name: string): Buffer => readFileSync(join(root, 'tests/load/maps', name));

function tmx(inside: string, width = 2, height = 1): string {
  return `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="2" tileheight="2">${inside}</map>`;
}

function sheet(source: string): string {
  return `<tileset firstgid="1" name="sheet" tilewidth="2" tileheight="2"><image source="${source}"/></tileset>`;
}

function cells(attributes = 'encoding="csv"', data = '1,2'): string {
  return `<layer name="ground" width="2" height="1"><data ${attributes}>${data}</data></layer>`;
}

function pictureOf(url: string, options: LoadOptions = {}): Promise<string> {
  return inPage(
    async ({ twotri, picture }, given) => {
      const map = await twotri.loadMap(given.url, given.options);
      const hex = picture(map, [96, 64], { center: { x: 8, y: 4 }, zoom: 4 });
      map.destroy();
      return hex;
    },
    { url, options },
  );
}

const VIEW = '--size 96x64 --center 8,4 --zoom 4';

const formats: [string, LoadOptions, string][] = [
  ['everything.tmx', {}, ''],
  ['everything.tmj', {}, ''],
  ['metatiles.tmx', {}, ''],
  ['oblique.tmj', {}, ''],
  ['worlds.ldtk', { wholeWorld: true }, ' --world'],
];
for (const [name, options, flags] of formats) {
  test(`${name} looks as it does natively`, async () => {
    const expected = renderNatively(`tests/load/maps/${name}`, VIEW + flags);
    assertSamePicture(await pictureOf(`/formats/${name}`, options), expected, 2);
  });
}

// Two decoders may round a JPEG's colours differently.
for (const name of 'deep.png layers.aseprite baseline.jpg plain.gif palette.bmp byte-runs.bmp'.split(' ')) {
  test(`${name} looks as it does natively`, async () => {
    const bytes = sample(`images/${name}`);
    const data = `<data encoding="base64">${bytes.toString('base64')}</data>`;
    writeFileSync(join(project, name), bytes);
    writeFileSync(join(project, 'named.tmx'), tmx(`<imagelayer><image source="${name}"/></imagelayer>`));
    server.files.set('/embedded.tmx', tmx(`<imagelayer><image>${data}</image></imagelayer>`));
    const expected = renderNatively(join(project, 'named.tmx'), VIEW);
    assertSamePicture(await pictureOf('/named.tmx'), expected, name.endsWith('jpg') ? 2 : 0);
    assertSamePicture(await pictureOf('/embedded.tmx'), expected, name.endsWith('jpg') ? 2 : 0);
  });
}

test('the browser decodes an image without premultiplying it or applying its colour profile', async () => {
  // The WebP is lossless, and wider than one texture of the decoder. Its profile would swap red and blue.
  const { width, height, data } = PNG.sync.read(readFileSync('test/translucent.png'));
  server.files.set('/translucent.webp', readFileSync('test/translucent.webp'));
  const actual = await inPage(async ({ twotri }) => {
    // The map keeps texels straight but can show them only premultiplied, so this looks at what the module is handed.
    const { prototype } = WebGL2RenderingContext;
    const readPixels = Reflect.get(prototype, 'readPixels') as (...values: unknown[]) => void;
    let decoded: number[] = [];
    Reflect.set(prototype, 'readPixels', function (this: WebGL2RenderingContext, ...values: unknown[]) {
      readPixels.apply(this, values);
      decoded = Array.from(values[6] as Uint8Array);
    });
    const image = await twotri.loadImage('/translucent.webp');
    Reflect.set(prototype, 'readPixels', readPixels);
    return { size: [image.width, image.height], decoded };
  });
  assert.deepEqual(actual.size, [width, height]);
  assertSamePicture(Buffer.from(actual.decoded), data);
});

test('compressed cells are read, and their checksums are checked', async () => {
  const words = Buffer.from(new Uint32Array([3, 0x80000002]).buffer);
  const damaged = gzipSync(words);
  damaged.writeUInt32LE(0, damaged.length - 8);
  server.files.set('/packed/tiles.png', sample('tiles.png'));
  const outcomes = [];
  for (const [name, bytes] of [
    ['zlib', deflateSync(words)],
    ['gzip', gzipSync(words)],
    ['gzip', damaged],
  ] as const) {
    const layer = cells(`encoding="base64" compression="${name}"`, bytes.toString('base64'));
    server.files.set('/packed/map.tmx', tmx(sheet('tiles.png') + layer));
    outcomes.push(
      await inPage(({ twotri }) =>
        twotri.loadMap('/packed/map.tmx').then(
          (map) => [map.layer('ground').getTile(0, 0), map.layer('ground').getTile(1, 0)],
          (error: unknown) => String(error),
        ),
      ),
    );
  }
  assert.deepEqual(outcomes.slice(0, 2), [
    [3, 0x80000002],
    [3, 0x80000002],
  ]);
  assert.match(String(outcomes[2]), /map\.tmx.*the gzip data is damaged/);
});

test('files are found under any name, and each is fetched once', async () => {
  const folder = '/odd names/50% #1';
  server.files.set(`${folder}/carte é.tmx`, `\uFEFF${tmx(sheet('..\\art\\a b#?%20é.png') + cells())}\r\n`);
  server.files.set('/odd names/art/a b#?%20é.png', sample('tiles.png'));
  server.log.length = 0;
  const url = `${folder}/carte é.tmx`.split('/').map(encodeURIComponent).join('/');
  const tiles = await inPage(
    async ({ twotri }, path) => (await twotri.loadMap(`${path}?v=2`)).tilesets[0]?.tileCount,
    url,
  );
  assert.equal(tiles, 8);
  assert.deepEqual(server.log, [`${folder}/carte é.tmx`, '/odd names/art/a b#?%20é.png']);
});

test('templates are asked for together, and not one after another', async () => {
  const objects = Array.from({ length: 20 }, (_, i) => `<object id="${i + 1}" template="parts/${i}.tx"/>`).join('');
  const outcome = await inPage(
    async ({ twotri }, text) => {
      let [waiting, most] = [0, 0];
      const map = await twotri.loadMap('game/map.tmx', {
        async read(path) {
          most = Math.max(most, ++waiting);
          await new Promise((resolve) => setTimeout(resolve));
          waiting--;
          return path === 'game/map.tmx' ? text : `<template><object name="${path}"/></template>`;
        },
      });
      return { most, last: map.layer('things').objects().at(-1)?.name };
    },
    tmx(`<objectgroup name="things">${objects}</objectgroup>`),
  );
  assert.deepEqual(outcome, { most: 20, last: 'game/parts/19.tx' });
});

test('levels are listed, and load by what the list gives', async () => {
  const world = { type: 'world', maps: [{ fileName: '../formats/old.tmx', x: 3, y: 4, width: 5, height: 6 }] };
  server.files.set('/worlds/one.world', JSON.stringify(world));
  const { levels, maps, name } = await inPage(async ({ twotri }) => {
    const all = await twotri.listLevels('/formats/worlds.ldtk');
    const hill = await twotri.loadMap(all[1]?.file ?? '', { level: all[1]?.iid });
    return {
      levels: all.map((level) => level.name),
      maps: await twotri.listLevels('/worlds/one.world'),
      name: hill.name,
    };
  });
  assert.deepEqual([levels, name], [['Field', 'Hill', 'Cave'], 'Hill']);
  assert.deepEqual(
    maps.map(({ file, bounds }) => [file, bounds]),
    [[`${server.origin}/formats/old.tmx`, { x: 3, y: 4, width: 5, height: 6 }]],
  );
});

test('a load that fails names the file and the cause', async () => {
  const png = sample('tiles.png');
  const cases: [string, string | number, RegExp][] = [
    ['absent', 404, /^file: absent\.tmx: cannot read the file: no such file/],
    ['down', 500, /^file: cannot fetch .*\/bad\/down\.tmx: the server answered 500/],
    ['cut', '<map>\n<layer', /^format: cut\.tmx.*2.*ends too early/],
    ['entity', `<!DOCTYPE map [<!ENTITY a "b">]>${tmx('')}`, /^unsupported: .*declares an entity/],
    ['no-image', tmx(sheet('gone.png') + cells()), /^file: no-image\.tmx.*cannot read gone\.png: no such file/],
    ['no-template', tmx('<objectgroup><object template="gone.tx"/></objectgroup>'), /^file: .*cannot read gone\.tx/],
    ['checksum', tmx(sheet('flipped.png') + cells()), /^format: flipped\.png.*a checksum is wrong/],
    ['jpeg', tmx(sheet('cut.jpg') + cells()), /^format: cut\.jpg.*damaged/],
    ['webp', tmx(sheet('cut.webp') + cells()), /^format: cut\.webp.*damaged/],
    ['remote', tmx(sheet(`${server.origin}/formats/tiles.png`) + cells()), /^file: .*is never followed/],
    ['huge', tmx(cells(), 2e9, 2e9), /^(limit|format|argument): huge\.tmx/],
  ];
  server.files.set(
    '/bad/flipped.png',
    png.map((byte, i) => (i === png.length - 20 ? ~byte : byte)),
  );
  server.files.set('/bad/cut.jpg', sample('images/baseline.jpg').subarray(0, 30));
  server.files.set('/bad/cut.webp', readFileSync('test/translucent.webp').subarray(0, 30));
  for (const [name, content, expected] of cases) {
    server.files.set(`/bad/${name}.tmx`, content);
    assert.match(
      await inPage(({ twotri, failure }, url) => failure(() => twotri.loadMap(url)), `/bad/${name}.tmx`),
      expected,
    );
  }
});

test('a load can be aborted, and does not disturb another', async () => {
  const outcomes = await inPage(async ({ twotri }) => {
    const controller = new AbortController();
    const loads = [
      twotri.loadMap('/assets/village.tmx', { signal: controller.signal }),
      twotri.loadMap('/assets/village.tmx'),
      twotri.loadMap('/formats/everything.tmx'),
    ];
    controller.abort();
    return Promise.all(
      loads.map((load) =>
        load.then(
          (map) => map.width,
          (error: unknown) => (error as Error).name,
        ),
      ),
    );
  });
  assert.deepEqual(outcomes, ['AbortError', 30, 3]);
});
