import { loadMap, Renderer, View } from 'twotri';
import { MAP_URL, type Open } from '../runner.js';

/** The variant `host` draws into a context that is not its own, and so saves and restores the state. */
export const open: Open = async (canvas, _map, variant) => {
  const map = await loadMap(MAP_URL);
  const host = variant === 'host' ? canvas.getContext('webgl2', { antialias: false, depth: false }) : null;
  const renderer = new Renderer(host ?? canvas);
  const view = new View(canvas);
  const gl = canvas.getContext('webgl2');
  if (!gl) {
    throw new Error('There is no WebGL2');
  }
  return {
    gl,
    draw(x, y, zoom) {
      view.center = { x, y };
      view.zoom = zoom;
      renderer.clear('#000');
      renderer.draw(map, view);
    },
  };
};
