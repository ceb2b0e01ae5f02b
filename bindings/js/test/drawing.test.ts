import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { ViewOptions } from 'twotri';
import { assertSamePicture, inPage, renderNatively } from './project.js';

const TOWN = 'assets/town/town.tmx';
const center = { x: 1500, y: 1000 };
const townNatively = (flags = '--zoom 1'): Buffer => renderNatively(TOWN, `--size 200x120 --center 1500,1000 ${flags}`);

const views: [string, Partial<ViewOptions>][] = [
  ['--zoom 3', { zoom: 3 }],
  ['--zoom 0.0625 --time 0.7', { zoom: 0.0625, time: 0.7 }],
  ['--zoom 1.5 --rotate 30', { zoom: 1.5, rotation: Math.PI / 6 }],
  ['--zoom 0.4 --filter smooth', { zoom: 0.4, filter: 'smooth' }],
];
for (const [flags, view] of views) {
  test(`the town looks as it does natively with ${flags}`, async () => {
    const actual = await inPage(
      async ({ twotri, picture }, options) =>
        picture(await twotri.loadMap('/assets/town/town.tmx'), [200, 120], options),
      { center, ...view },
    );
    assertSamePicture(actual, townNatively(flags), 2);
  });
}

test('on a canvas of its own a frame makes no query, through moves, edits and sprites', async () => {
  const queries = await inPage(async ({ twotri, makeCanvas, contextOf }) => {
    const [map, canvas] = [await twotri.loadMap('/assets/town/town.tmx'), makeCanvas(64, 64)];
    const [renderer, view, sprites] = [new twotri.Renderer(canvas), new twotri.View(canvas), new twotri.Sprites(map)];
    const gl = contextOf(canvas);
    const asked = new Set<string>();
    for (const name in gl) {
      const method: unknown = Reflect.get(gl, name);
      if (typeof method === 'function' && /^(get|is|check|read|finish|clientWait)/.test(name)) {
        Reflect.set(gl, name, (...values: unknown[]): unknown => {
          asked.add(name);
          return Reflect.apply(method, gl, values) as unknown;
        });
      }
    }
    renderer.prepare(map, view);
    const whilePreparing = asked.size;
    asked.clear();
    for (let frame = 0; frame < 12; frame++) {
      Object.assign(view, { center: { x: 200 * frame, y: 900 }, zoom: 2 ** (2 - (frame % 4)), time: frame });
      map.layer('ground').setTile(12 * frame, 56, 1);
      sprites.add({ tile: 1, ...view.center });
      canvas.width = 64 + frame;
      renderer.clear();
      renderer.draw(map, view, { sprites });
    }
    const whileDrawing = [...asked];
    renderer.destroy();
    return { whilePreparing: whilePreparing > 0, whileDrawing };
  });
  assert.deepEqual(queries, { whilePreparing: true, whileDrawing: [] });
});

test("it draws into a host's framebuffer, puts the host's state back, and leaves nothing behind", async () => {
  const outcome = await inPage(async ({ twotri, makeCanvas, contextOf, capture }, middle) => {
    const canvas = makeCanvas(200, 120);
    const gl = contextOf(canvas);
    const program = gl.createProgram();
    for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
      const shader = gl.createShader(type) ?? {};
      gl.shaderSource(shader, 'void main() {}');
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    const target = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, target);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 200, 120);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
    const units = [0, 1, 2, 3, 4, 5];
    for (const unit of units) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture());
      gl.bindSampler(unit, gl.createSampler());
    }
    gl.bindVertexArray(gl.createVertexArray());
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.viewport(1, 2, 3, 4);
    gl.blendFunc(gl.DST_COLOR, gl.ZERO);
    gl.enable(gl.CULL_FACE);
    const names =
      `CURRENT_PROGRAM DRAW_FRAMEBUFFER_BINDING READ_FRAMEBUFFER_BINDING VERTEX_ARRAY_BINDING BLEND CULL_FACE
      ARRAY_BUFFER_BINDING PIXEL_UNPACK_BUFFER_BINDING UNPACK_FLIP_Y_WEBGL UNPACK_PREMULTIPLY_ALPHA_WEBGL BLEND_SRC_RGB
      ACTIVE_TEXTURE`.split(/\s+/);
    const ask = (name: string): [string, unknown] => [name, gl.getParameter(Reflect.get(gl, name) as number)];
    const state = (): [string, unknown][] => [
      ...names.map(ask),
      ['VIEWPORT', String(ask('VIEWPORT')[1])],
      ...units.flatMap((unit) => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        return ['TEXTURE_BINDING_2D', 'TEXTURE_BINDING_2D_ARRAY', 'SAMPLER_BINDING'].map(ask);
      }),
    ];
    const before = state();

    const alive = new Set<unknown>();
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'VertexArray', 'Program', 'Shader'] as const) {
      const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
      Reflect.set(gl, `create${kind}`, (type: number) => [...alive.add(create(type))].at(-1));
      Reflect.set(gl, `delete${kind}`, (object: object) => {
        alive.delete(object);
        remove(object);
      });
    }
    const [map, renderer] = [await twotri.loadMap('/assets/town/town.tmx'), new twotri.Renderer(gl)];
    renderer.clear('#000');
    renderer.draw(map, new twotri.View({ width: 200, height: 120 }, { center: middle, zoom: 2 }));
    const [hex, whileAlive] = [capture(canvas), alive.size];
    map.destroy();
    const withoutMap = alive.size;
    renderer.destroy();
    const changed = state().filter(([, value], i) => value !== before[i]?.[1]);
    return {
      hex,
      changed: changed.map(([name]) => name),
      counts: [whileAlive > withoutMap, alive.size],
      error: gl.getError(),
    };
  }, center);
  assert.deepEqual([outcome.changed, outcome.counts, outcome.error], [[], [true, 0], 0]);
  assertSamePicture(outcome.hex, townNatively('--zoom 2'), 2);
});

test('a lost context comes back, with the edits that were made meanwhile', async () => {
  const outcomes = await inPage(async ({ twotri, dots, makeCanvas, contextOf, capture }) => {
    const [{ map, layer }, canvas] = [await dots(), makeCanvas(1, 1)];
    const [renderer, view] = [new twotri.Renderer(canvas), new twotri.View(canvas, { center: { x: 0.5, y: 0.5 } })];
    const extension = contextOf(canvas).getExtension('WEBGL_lose_context');
    const after = (type: string): Promise<unknown> =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    const seen = [];
    for (const tile of [1, 2, 3]) {
      extension?.loseContext();
      // Before the event has come, and with a filter for which no shader has been compiled.
      renderer.draw(
        map,
        new twotri.View(canvas, tile === 2 ? { filter: 'smooth', zoom: 1.5, center: view.center } : view),
      );
      await after('webglcontextlost');
      layer.setTile(0, 0, tile);
      renderer.clear();
      renderer.draw(map, view);
      extension?.restoreContext();
      await after('webglcontextrestored');
      const next = renderer.nextChange(map, view);
      renderer.draw(map, view);
      seen.push([next, capture(canvas), renderer.nextChange(map, view)].join(' '));
    }
    renderer.destroy();
    return seen;
  });
  assert.deepEqual(outcomes, ['0 ff0000ff Infinity', '0 00ff00ff Infinity', '0 0000ffff Infinity']);
});

test('the next change counts the sprites and layers that it is given, and needs a map that still exists', async () => {
  const outcome = await inPage(async ({ twotri, makeCanvas, failure }) => {
    const [map, canvas] = [await twotri.loadMap('/assets/village.tmx'), makeCanvas(480, 320)];
    const [renderer, sprites] = [new twotri.Renderer(canvas), new twotri.Sprites(map)];
    const view = new twotri.View(canvas, { center: { x: 240, y: 160 } });
    sprites.add({ tile: 1, ...view.center }); // Animated water.
    const times = [{ layers: [] }, { layers: [], sprites }].map((options) => {
      renderer.draw(map, view, options);
      return String(renderer.nextChange(map, view, options));
    });
    map.destroy();
    times.push(await failure(() => renderer.nextChange(map, view)));
    renderer.destroy();
    return times.join(' ');
  });
  assert.match(outcome, /^Infinity 0\.\d+ state: /);
});

test('a viewport is measured from the top left, and screen points from the canvas', async () => {
  const outcome = await inPage(async ({ twotri, dots, picture }) => {
    const { map, layer } = await dots();
    layer.setTile(0, 0, 1);
    const options = { center: { x: 0.5, y: 0.5 }, viewport: { x: 1, y: 0, width: 1, height: 1 } };
    const view = new twotri.View({ width: 2, height: 2 }, options);
    return [picture(map, [2, 2], options), view.screenToMap({ x: 1, y: 0 }), !!map.pick(view, { x: 1.5, y: 1.5 })];
  });
  assert.deepEqual(outcome, ['000000ffff0000ff000000ff000000ff', { x: 0, y: 0 }, false]);
});

test('a view fits, pans, zooms and clamps', async () => {
  const steps = await inPage(async ({ twotri }) => {
    await twotri.init();
    const view = new twotri.View({ width: 400, height: 200 }, { pixelRatio: 2 });
    const rect = { x: 0, y: 0, width: 100, height: 25 };
    const moves = [
      (): void => view.fit(rect),
      (): void => view.pan({ x: 20, y: -10 }),
      (): void => view.zoomAbout({ x: 0, y: 0 }, 4),
      (): void => view.clamp(rect),
    ];
    const states = moves.map((move) => (move(), [view.center.x, view.center.y, view.zoom]));
    return [...states, view.mapToScreen({ x: 0, y: 0 })];
  });
  assert.deepEqual(steps, [[50, 12.5, 2], [40, 17.5, 2], [2.5, -1.25, 8], [12.5, 6.25, 8], { x: 0, y: 0 }]);
});

test('a canvas gets the pixels of the display, and does not grow', async () => {
  const sizes = await inPage(({ twotri, makeCanvas }) => {
    const canvas = document.body.appendChild(makeCanvas(30, 20));
    const view = new twotri.View(canvas);
    view.resizeCanvas();
    view.resizeCanvas();
    return [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight, view.pixelRatio];
  });
  assert.deepEqual(sizes, [60, 40, 30, 20, 2]);
});

test('sprites are drawn as their options say', async () => {
  const pictures = await inPage(async ({ twotri, dots, letters }) => {
    const { map, layer, sheet } = await dots();
    const front = map.addLayer('front');
    front.setTile(1, 0, 3);
    const sprites = new twotri.Sprites(map);
    const image = { image: sheet, source: { x: 0, y: 0, width: 2, height: 1 } };
    const square = [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
      { x: 2, y: 2 },
      { x: 0, y: 2 },
    ];
    return [
      (): void => sprites.add({ tile: 2, x: 3, y: 1 }),
      (): void => sprites.add({ image: sheet, y: 1, flipX: true }),
      (): void => sprites.add({ ...image, scale: { x: 2, y: 1 } }),
      (): void => sprites.add({ ...image, scale: { x: 2, y: 1 }, layer }),
      (): void => sprites.add({ ...image, x: 3, rotation: Math.PI / 2, origin: { x: 0, y: 1 } }),
      (): void => sprites.add({ tile: 1, flash: '#ff0', scale: 2, opacity: 1, x: 2 }),
      (): void => sprites.add({ tile: 1, x: 1, blend: 'add' }),
      (): void => sprites.add({ tile: 1, x: 1, place: 'in-layer', layer: front, footOffset: 0.5 }),
      (): void => sprites.add({ tile: 1, x: 1, place: 'in-layer', layer: front, footOffset: 1.5 }),
      (): void => sprites.addShape(square, { x: 2, tint: '#00ff00' }),
      (): void => undefined,
    ].map((add) => (sprites.clear(), add(), letters(map, { sprites })));
  });
  assert.deepEqual(pictures, [
    '.b.. ...g',
    '.b.. .bgr',
    'rrgg ....',
    'rbgg ....',
    '.b.r ...g',
    '.byy ..yy',
    '.(ff00ff).. ....',
    '.b.. ....',
    '.r.. ....',
    '.bgg ..gg',
    '.b.. ....',
  ]);
});

test('text on the screen stays where it is when the view moves', async () => {
  const [here, there, other] = await inPage(async ({ twotri, dots, picture }) => {
    const { map } = await dots();
    return [
      ['Café', 0],
      ['Café', 500],
      ['Cafe', 0],
    ].map(([text, x]) => {
      const sprites = new twotri.Sprites(map);
      sprites.addText(String(text), { place: 'on-screen', tint: '#ff0' });
      return picture(map, [48, 16], { center: { x: Number(x), y: 0 } }, { sprites });
    });
  });
  assert.ok(here?.includes('ffff00ff'));
  assert.equal(here, there);
  assert.notEqual(here, other);
});
