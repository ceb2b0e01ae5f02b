// What the tests' functions find in the page, as globals.
import * as api from 'twotri';

const helpers = {
  twotri: api,

  makeCanvas: (width: number, height: number): HTMLCanvasElement => {
    return Object.assign(document.createElement('canvas'), { width, height });
  },

  contextOf: (canvas: HTMLCanvasElement): WebGL2RenderingContext => {
    const gl = canvas.getContext('webgl2');
    if (!gl) {
      throw new Error('there is no WebGL2');
    }
    return gl;
  },

  /** The bound framebuffer's bytes in hexadecimal, top row first. */
  capture: (canvas: HTMLCanvasElement): string => {
    const [gl, { width, height }] = [helpers.contextOf(canvas), canvas];
    const bytes = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0'));
    const row = (y: number): string => hex.slice(4 * width * y, 4 * width * (y + 1)).join('');
    return Array.from({ length: height }, (_, y) => row(height - 1 - y)).join('');
  },

  /** Draws on black with a renderer that stays, since each new one compiles its shaders again. */
  picture: (
    map: api.TileMap,
    [width, height]: Size,
    view: Partial<api.ViewOptions>,
    options?: api.DrawOptions,
  ): string => {
    Object.assign(shared, { width, height });
    renderer.clear('#000');
    renderer.draw(map, new api.View(shared, view), options);
    return helpers.capture(shared);
  },

  /** A map of 4x2 cells of one pixel. Its tiles 1 to 4 are red, green, blue and transparent. */
  dots: async (): Promise<{ map: api.TileMap; layer: api.Layer; sheet: api.TwotriImage }> => {
    const data = new Uint8Array([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0]);
    const sheet = await api.createImage({ width: 4, height: 1, data });
    const map = await api.createMap({ width: 4, height: 2, cellWidth: 1, cellHeight: 1 });
    map.addTileset(sheet, { tileWidth: 1, tileHeight: 1 });
    return { map, layer: map.addLayer('dots'), sheet };
  },

  /** The picture of such a map, as a letter for each plain colour, with a space between the rows. */
  letters: (map: api.TileMap, options?: api.DrawOptions): string => {
    const known: Record<string, string> = { ff0000: 'r', '00ff00': 'g', '0000ff': 'b', '000000': '.', ffff00: 'y' };
    const hex = helpers.picture(map, [4, 2], { center: { x: 2, y: 1 } }, options);
    const all = Array.from(hex.matchAll(/(.{6})../g), ([, color = '']) => known[color] ?? `(${color})`);
    return `${all.slice(0, 4).join('')} ${all.slice(4).join('')}`;
  },

  /** The code and message of the TwotriError that `call` throws. */
  failure: async (call: () => unknown): Promise<string> => {
    try {
      await call();
      return 'it did not fail';
    } catch (error) {
      return error instanceof api.TwotriError ? `${error.code}: ${error.message}` : `not ours: ${String(error)}`;
    }
  },
};

type Size = [width: number, height: number];
const shared = helpers.makeCanvas(1, 1);
const renderer = new api.Renderer(shared);

export type Helpers = typeof helpers;
Object.assign(globalThis, { helpers });
