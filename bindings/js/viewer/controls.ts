// Pans, zooms and turns a view by mouse, touch and keys.
import type { Point, View } from 'twotri';

const [LEAST_ZOOM, MOST_ZOOM] = [1 / 256, 64];
const KEY_STEP = 48;
const KEY_TURN = Math.PI / 12;
const RADIANS_A_PIXEL = 0.01;
const RIGHT_BUTTON = 2;

/** Zooms and turns, and carries what was under `from` to `to`. */
function move(view: View, from: Point, to: Point, factor = 1, turn = 0): void {
  const held = view.screenToMap(from);
  view.zoom = Math.min(Math.max(view.zoom * factor, Math.min(view.zoom, LEAST_ZOOM)), Math.max(view.zoom, MOST_ZOOM));
  view.rotation += turn;
  const now = view.mapToScreen(held);
  view.pan({ x: to.x - now.x, y: to.y - now.y });
}

function pinch(view: View, from: Point, to: Point, still: Point): void {
  const reach = ({ x, y }: Point): number => Math.max(Math.hypot(x - still.x, y - still.y), 1);
  const angle = ({ x, y }: Point): number => Math.atan2(y - still.y, x - still.x);
  move(view, still, still, reach(to) / reach(from), angle(to) - angle(from));
}

const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

export function addControls(canvas: HTMLCanvasElement, view: View, changed: () => void): void {
  const pointers = new Map<number, Point>();
  const middle = (): Point => ({ x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 });

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());

  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) {
      return;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      pinch(view, from, to, other);
    } else if (event.buttons & RIGHT_BUTTON || event.shiftKey) {
      view.rotation += (to.x - from.x) * RADIANS_A_PIXEL;
    } else {
      move(view, from, to);
    }
    pointers.set(event.pointerId, to);
    changed();
  });

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a touchpad comes as small steps of the wheel, with the control key.
    move(view, pointOf(event), pointOf(event), 2 ** (-pixels / (event.ctrlKey ? 100 : 400)));
    changed();
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });

  const keys = new Map<string, () => void>([
    ['arrowleft', () => view.pan({ x: KEY_STEP, y: 0 })],
    ['arrowright', () => view.pan({ x: -KEY_STEP, y: 0 })],
    ['arrowup', () => view.pan({ x: 0, y: KEY_STEP })],
    ['arrowdown', () => view.pan({ x: 0, y: -KEY_STEP })],
    ['+', () => move(view, middle(), middle(), Math.SQRT2)],
    ['=', () => move(view, middle(), middle(), Math.SQRT2)],
    ['-', () => move(view, middle(), middle(), Math.SQRT1_2)],
    ['q', () => move(view, middle(), middle(), 1, -KEY_TURN)],
    ['e', () => move(view, middle(), middle(), 1, KEY_TURN)],
  ]);
  addEventListener('keydown', (event) => {
    const action = keys.get(event.key.toLowerCase());
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey && !(event.target instanceof HTMLSelectElement)) {
      event.preventDefault();
      action();
      changed();
    }
  });
}
