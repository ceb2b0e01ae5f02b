// Times one runner, in its own page.
import { makeMap } from './maps.js';
import { MAP_URL, type Open, type RaceMap, type Runner } from './runner.js';

const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
const pixel = new Uint8Array(4);
let runner: Runner;
let middle = { x: 0, y: 0 };

function finish(): void {
  runner.gl.readPixels(0, 0, 1, 1, runner.gl.RGBA, runner.gl.UNSIGNED_BYTE, pixel);
}

/** The camera circles at 4 screen pixels a frame, off the pixel grid. */
function draw(frame: number, zoom: number): void {
  const radius = 100 / zoom;
  runner.draw(middle.x + radius * Math.cos(frame / 25), middle.y + radius * Math.sin(frame / 25), zoom);
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const race = {
  makeMap,

  /** Gives the name of the device. */
  async open(name: string): Promise<string> {
    const [engine = '', variant] = name.split('-');
    const map = (await (await fetch(MAP_URL)).json()) as RaceMap;
    const url = `/race/${engine}.js`;
    middle = { x: (map.width >> 1) * map.tilewidth, y: (map.height >> 1) * map.tileheight };
    runner = await ((await import(url)) as { open: Open }).open(canvas, map, variant);
    const info = runner.gl.getExtension('WEBGL_debug_renderer_info');
    return String(runner.gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? runner.gl.RENDERER));
  },

  /** Zoomed out, every pixel's centre would lie on an edge between texels, so half a texel is added. */
  picture(zoom: number): string {
    const nudge = zoom < 1 ? 0.5 : 0;
    runner.draw(middle.x + nudge, middle.y + nudge, zoom);
    return canvas.toDataURL();
  },

  /**
   * `whole` runs until the pixels are there. `main` is the drawing call alone, made while the GPU is still busy with
   * the frame before, as in a game.
   */
  frames({ first, count, zoom }: { first: number; count: number; zoom: number }): { whole: number[]; main: number[] } {
    const times = { whole: [] as number[], main: [] as number[] };
    for (let frame = first; frame < first + 3 * count; frame += 3) {
      finish();
      times.whole.push(timed(() => (draw(frame, zoom), finish())));
      draw(frame + 1, zoom);
      runner.gl.flush();
      times.main.push(timed(() => draw(frame + 2, zoom)));
    }
    finish();
    return times;
  },
};

declare global {
  interface Window {
    race: typeof race;
  }
}
window.race = race;
