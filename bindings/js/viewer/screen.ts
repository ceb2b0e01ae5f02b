// Shows one map on the canvas, and draws only when something has changed.
import { Renderer, type TileMap, View } from 'twotri';

export class Screen {
  readonly view: View;
  readonly #renderer: Renderer;
  readonly #report: (error: unknown) => void;
  #map: TileMap | undefined;
  #isFrameRequested = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(canvas: HTMLCanvasElement, report: (error: unknown) => void) {
    this.view = new View(canvas, { filter: 'smooth' });
    this.#renderer = new Renderer(canvas);
    this.#report = report;
    addEventListener('resize', this.redraw);
    canvas.addEventListener('webglcontextrestored', this.redraw);
  }

  get map(): TileMap | undefined {
    return this.#map;
  }

  /** Takes the map over, and destroys the one before. */
  show(map: TileMap): void {
    this.#map?.destroy();
    this.#map = map;
    this.fit();
  }

  readonly fit = (): void => {
    if (this.#map) {
      this.view.resizeCanvas();
      this.view.rotation = 0;
      this.view.fit(this.#map.bounds());
      this.redraw();
    }
  };

  readonly redraw = (): void => {
    if (this.#isFrameRequested) {
      return;
    }
    this.#isFrameRequested = true;
    requestAnimationFrame((milliseconds) => {
      this.#isFrameRequested = false;
      try {
        this.#draw(milliseconds / 1000);
      } catch (error) {
        this.#report(error);
      }
    });
  };

  #draw(time: number): void {
    clearTimeout(this.#timer);
    if (!this.#map) {
      return;
    }
    this.view.time = time;
    this.view.resizeCanvas();
    this.#renderer.clear(this.#map.background);
    this.#renderer.draw(this.#map, this.view);
    const next = this.#renderer.nextChange(this.#map, this.view);
    if (next < Infinity) {
      this.#timer = setTimeout(this.redraw, 1000 * Math.min(next - time, 60));
    }
  }
}
