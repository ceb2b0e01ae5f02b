import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, server } from './project.js';

test('a map tells of its properties, layers, tilesets and tiles', async () => {
  const text = await inPage(async ({ twotri }) => {
    const map = await twotri.loadMap('/formats/everything.tmx');
    const roof = map.layer('roof');
    const { name, opacity, tint, offset, parallax } = roof.group?.group ?? roof;
    const wall = map.tileInfo(2 | twotri.FLIP_X);
    return JSON.stringify({
      map: [map.className, map.orientation, map.width, map.height, map.cellWidth, map.infinite, map.background],
      properties: map.properties,
      layers: map.layers.map((layer) => `${layer.name} ${layer.kind} ${layer.blend}`),
      groups: [roof.group?.visible, { name, opacity, tint, offset, parallax }],
      tilesets: map.tilesets.map((tileset) => [tileset.name, tileset.firstTile, tileset.tileCount]),
      wall: [wall?.tileset.name, wall?.id, wall?.className, wall?.properties, wall?.shapes[0]?.points],
      others: [map.tileInfo(110)?.id, map.tileInfo(0), map.tileInfo(99)],
    });
  });
  assert.deepEqual(JSON.parse(text), {
    map: ['Cave', 'orthogonal', 3, 2, 2, false, '#10203080'],
    properties: {
      title: 'Café',
      story: 'one\ntwo',
      seed: -(2 ** 53),
      gravity: 0.95,
      dark: true,
      fog: '#ff800040',
      music: `${server.origin}/a.ogg`,
      boss: 7,
      side: 'North',
      door: { keys: 2 },
      loot: [3, ['gem']],
    },
    layers: ['ground tiles normal', 'roof tiles multiply', 'sky image normal', 'actors objects normal'],
    groups: [
      false,
      { name: 'outer', opacity: 0.5, tint: '#ff8040', offset: { x: 1.5, y: 0 }, parallax: { x: 0.25, y: 1 } },
    ],
    tilesets: [
      ['sheet', 1, 8],
      ['things', 100, 2],
    ],
    wall: [
      'sheet',
      1,
      'Wall',
      { solid: true },
      [
        { x: 0, y: 0 },
        { x: 2, y: 0 },
      ],
    ],
    others: [10, null, null],
  });
});

test("LDtk's fields and IntGrid values are read, and so are a Tiled project's classes", async () => {
  const text = await inPage(async ({ twotri }) => {
    const level = await twotri.loadMap('/formats/worlds.ldtk');
    const { life, bag, friend } = level.layer('Actors').objects()[0]?.properties ?? {};
    const map = await twotri.loadMap('/formats/everything.tmx', { tiledProject: 'game.tiled-project' });
    return JSON.stringify([life, bag, friend, level.layer('Walls').getValue(0, 0), map.tileInfo(2)?.properties.gold]);
  });
  assert.deepEqual(JSON.parse(text), [3, ['Key', null], 'dog-id', 7, 9]);
});

test('a property may have any name', async () => {
  const outcome = await inPage(async ({ twotri }) => {
    const text = `<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1"><properties>
      <property name="__proto__" type="class"><properties><property name="x" value="1"/></properties></property>
      <property name="toString" value="mine"/></properties></map>`;
    const { properties } = await twotri.loadMap('map.tmx', { read: () => text });
    return [JSON.stringify(properties), 'constructor' in properties, 'x' in {}];
  });
  assert.deepEqual(outcome, ['{"__proto__":{"x":"1"},"toString":"mine"}', false, false]);
});

test('edits show at the next draw, and can be read back', async () => {
  const { pictures, tiles, value } = await inPage(async ({ twotri, dots, letters }) => {
    const { map, layer } = await dots();
    const over = map.addLayer('over');
    const edits = [
      (): void => layer.fill({ x: 1, y: 0, width: 3, height: 2 }, 1),
      (): void => layer.setTile(3, 1, 3 | twotri.FLIP_X),
      (): void => layer.setTiles({ x: 0, y: 0, width: 1, height: 2 }, [2, 3]),
      (): void => layer.setTint(2, 0, '#000'),
      (): void => over.setTile(1, 0, 2),
      (): void => over.update({ blend: 'add', offset: { x: 0, y: 1 } }),
      (): void => layer.update({ visible: false }),
    ];
    layer.setValue(1, 1, -7);
    return {
      pictures: [
        ...edits.map((edit) => (edit(), letters(map))),
        letters(map, { layers: [layer] }),
        letters(map, { layers: [] }),
      ],
      tiles: Array.from(layer.getTiles({ x: 2, y: 1, width: 3, height: 1 })),
      value: layer.getValue(1, 1),
    };
  });
  assert.deepEqual(pictures, [
    '.rrr .rrr',
    '.rrr .rrb',
    'grrr brrb',
    'gr.r brrb',
    'gg.r brrb',
    'gr.r byrb',
    '.... .g..',
    'gr.r brrb',
    '.... ....',
  ]);
  assert.deepEqual([tiles, value], [[1, 0x80000003, 0], -7]);
});

test('an object stays itself when others go, and is picked where it is drawn', async () => {
  const outcome = await inPage(async ({ twotri, dots, letters, failure }) => {
    const { map, layer } = await dots();
    layer.setTile(3, 1, 3);
    const things = map.addLayer('things', 'objects');
    const first = things.addObject({ tile: 1, x: 0, y: 1 });
    const second = things.addObject({ tile: 2, x: 1, y: 1 });
    const before = letters(map);
    first.remove();
    second.update({ x: 2 });
    const view = new twotri.View({ width: 40, height: 20 }, { center: { x: 2, y: 1 }, zoom: 10 });
    const [object, tile, nothing] = [
      [25, 5],
      [35, 15],
      [5, 5],
    ].map(([x = 0, y = 0]) => map.pick(view, { x, y }));
    return {
      pictures: [before, letters(map)],
      picks: [object?.object === second, tile?.layer === layer, tile?.tile, tile?.cell, nothing],
      elsewhere: map.pick(view, { x: 25, y: 5 }, { layers: [layer] }),
      touching: [2.5, 0.5].map((x) => things.objectsTouching({ x, y: 0.5, width: 0, height: 0 }).map((one) => one.x)),
      corners: second
        .outline()
        .map(({ x, y }) => `${x},${y}`)
        .sort(),
      stale: await failure(() => first.update({ x: 1 })),
    };
  });
  assert.deepEqual(outcome, {
    pictures: ['rg.. ...b', '..g. ...b'],
    picks: [true, true, 3, { x: 3, y: 1 }, undefined],
    elsewhere: undefined,
    touching: [[2], []],
    corners: ['2,0', '2,1', '3,0', '3,1'],
    stale: 'state: the object has been removed',
  });
});

test("a loaded object keeps its name and properties through a change, and a group's change reaches its layers", async () => {
  const outcome = await inPage(async ({ twotri, picture }) => {
    const map = await twotri.loadMap('/formats/everything.tmx');
    const objects = map.layer('actors').objects();
    objects[7]?.update({ x: 1 });
    const layers = [map.layer('sky')];
    const before = picture(map, [8, 8], {}, { layers });
    map.groups[0]?.update({ opacity: 0 });
    const isBlank = (hex: string): boolean => /^(000000ff)+$/.test(hex);
    return {
      shapes: objects.map(({ shape }) => shape).join(' '),
      chest: [objects[7]?.name, objects[7]?.x, objects[7]?.properties.gold, objects[5]?.text],
      blank: [isBlank(before), isBlank(picture(map, [8, 8], {}, { layers }))],
    };
  });
  assert.deepEqual(outcome, {
    shapes: 'rectangle ellipse capsule point polygon text rectangle rectangle',
    chest: ['chest', 1, 50, 'Hello'],
    blank: [false, true],
  });
});

test('cells are found on a hexagonal grid', async () => {
  const outcome = await inPage(async ({ twotri }) => {
    const grid = { orientation: 'hexagonal', hexSide: 16, staggerAxis: 'x', staggerIndex: 'even' } as const;
    const layer = (await twotri.createMap({ cellWidth: 32, cellHeight: 28, ...grid })).addLayer('hexes');
    const middle = layer.cellCenter({ x: -2, y: 1 });
    return [middle, layer.cellAt(middle), layer.cellOutline({ x: 0, y: 0 }).length];
  });
  assert.deepEqual(outcome, [{ x: -32, y: 56 }, { x: -2, y: 1 }, 6]);
});

test('a mistake throws, names itself, and changes nothing', async () => {
  const { failures, after } = await inPage(async ({ twotri, dots, letters, picture, failure, makeCanvas }) => {
    const [{ map, layer, sheet }, other] = [await dots(), await dots()];
    const sprites = new twotri.Sprites(map);
    const row = { x: 0, y: 0, width: 2, height: 1 };
    const plain = makeCanvas(1, 1);
    plain.getContext('2d');
    layer.setTile(0, 0, 1);
    const mistakes: [string, () => unknown][] = [
      ['x must be a whole number of 32 bits, but is 0.5', (): void => layer.setTile(0.5, 0, 2)],
      ['but is 4294967296', (): void => layer.setTile(2 ** 32, 0, 2)],
      ['but is NaN', (): void => layer.setTile(0, 0, NaN)],
      ['outside', (): void => layer.setTile(4, 0, 2)],
      ['99', (): void => layer.setTiles(row, [2, 99])],
      ['the number of tiles must be 2', (): void => layer.setTiles(row, [2])],
      ['too large', (): unknown => layer.getTiles({ ...row, width: 2 ** 30, height: 4 })],
      ['no layer "Dots"; it has "dots"', (): unknown => map.layer('Dots')],
      ['a colour must be', (): void => layer.update({ visible: false, tint: 'red' })],
      ['blend must be one of', (): void => layer.update({ visible: false, blend: 'plus' as 'add' })],
      ['object layer', (): unknown => layer.addObject({})],
      ['not a number', (): void => sprites.add({ tile: 2, x: Infinity })],
      ["one of this map's layers", (): void => sprites.add({ tile: 2, layer: other.layer })],
      ["the image must be twotri's image", (): void => sprites.add({ image: map as never })],
      ["the map must be twotri's map", (): unknown => letters(sheet as never)],
      ['another map', (): unknown => letters(other.map, { sprites })],
      ['zoom must be more than 0', (): unknown => picture(map, [1, 1], { zoom: 0 })],
      ['finite', (): unknown => picture(map, [1, 1], { rotation: NaN })],
      ['a canvas or a WebGL2 context', (): unknown => new twotri.Renderer(null as never)],
      ['a context of another kind', (): unknown => new twotri.Renderer(plain)],
      ['16 bytes', (): unknown => twotri.createImage({ width: 2, height: 2, data: new Uint8Array(4) })],
    ];
    const wrong = [];
    for (const [expected, call] of mistakes) {
      const message = await failure(call);
      wrong.push(
        ...(/^(argument|unsupported): /.test(message) && message.includes(expected) ? [] : [[expected, message]]),
      );
    }
    return { failures: wrong, after: [letters(map, { sprites }), Reflect.set(layer, 'visible', false)] };
  });
  assert.deepEqual(failures, []);
  assert.deepEqual(after, ['r... ....', false]);
});

test('things can be destroyed twice and in any order, and throw when used afterwards', async () => {
  const { kept, failures } = await inPage(async ({ twotri, dots, letters, failure, makeCanvas }) => {
    const { map, layer, sheet } = await dots();
    const [sprites, renderer] = [new twotri.Sprites(map), new twotri.Renderer(makeCanvas(1, 1))];
    const object = map.addLayer('things', 'objects').addObject({});
    sprites.add({ image: sheet });
    sheet.destroy();
    const shown = letters(map, { sprites });
    const early = await failure(() => sprites.add({ image: sheet }));
    for (const thing of [map, map, sprites, sheet, renderer, renderer]) {
      thing.destroy();
    }
    const uses = [
      (): unknown => layer.getTile(0, 0),
      (): unknown => object.outline(),
      (): unknown => letters(map),
      (): unknown => new twotri.Sprites(map),
      (): void => sprites.clear(),
      (): void => renderer.clear(),
    ];
    return { kept: shown, failures: [early, ...(await Promise.all(uses.map(failure)))] };
  });
  assert.equal(kept, 'rgb. ....');
  const names = ['image', 'map', 'map', 'map', 'map', 'sprite queue', 'renderer'];
  assert.deepEqual(
    failures,
    names.map((name) => `state: the ${name} has been destroyed`),
  );
});
