// The viewer's page. Names and messages come from users' files, so they go into it only as text.
import { type Group, type Hit, type Level, listLevels, loadMap, type LoadOptions, type TileMap } from 'twotri';
import { addControls } from './controls.js';
import { chosenFiles, droppedFiles, type Files, mapsAmong, readerOf } from './folder.js';
import { Screen } from './screen.js';

const DEMO_MAPS = ['maps/town/town.tmx', 'maps/village.tmx'];

function find<T extends Element>(selector: string, type: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

const canvas = find('canvas', HTMLCanvasElement);
const mapChoice = find('#maps', HTMLSelectElement);
const levelChoice = find('#levels', HTMLSelectElement);
const folderChoice = find('#folder', HTMLInputElement);
const smooth = find('#smooth', HTMLInputElement);
const status = find('#status', HTMLElement);
const message = find('#message', HTMLElement);

function say(text: string, isError = false): void {
  message.textContent = text;
  message.classList.toggle('error', isError);
}

function report(error: unknown): void {
  say(error instanceof Error ? error.message : String(error), true);
}

addEventListener('error', (event) => report(event.error));
addEventListener('unhandledrejection', (event) => report(event.reason));

const screen = new Screen(canvas, report);
let read: LoadOptions['read'];
let levels: Level[] = [];
let loading = new AbortController();

function listLayers(map: TileMap): void {
  const rows: HTMLElement[] = [];
  const listed = new Set<Group>();
  const add = (item: Group): number => {
    const depth = item.group ? add(item.group) + 1 : 0;
    if (!listed.has(item)) {
      listed.add(item);
      const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: item.visible });
      box.addEventListener('change', () => {
        item.update({ visible: box.checked });
        screen.redraw();
      });
      const row = document.createElement('label');
      row.style.paddingLeft = `${depth}em`;
      row.append(box, ` ${item.name}`);
      rows.push(row);
    }
    return depth;
  };
  [...map.layers].reverse().forEach(add);
  find('#layers', HTMLElement).replaceChildren(...rows);
}

/** Opens what the two lists name. A load that fails leaves the last map on the screen. */
async function open(isAnotherFile: boolean): Promise<void> {
  loading.abort();
  const { signal } = (loading = new AbortController());
  const path = mapChoice.value;
  try {
    if (isAnotherFile) {
      levelChoice.hidden = true;
      levels = /\.(ldtk|world)$/i.test(path) ? await listLevels(path, { read, signal }) : [];
      levelChoice.replaceChildren(...levels.map(({ name }) => new Option(name)));
      levelChoice.hidden = levels.length === 0;
    }
    const level = levels[levelChoice.selectedIndex];
    const map = await loadMap(level?.file ?? path, { read, signal, level: level?.iid, drawEntities: true });
    screen.show(map);
    listLayers(map);
    say(map.warnings.join('\n'));
    status.textContent = `${map.width} × ${map.height} cells, ${map.orientation}`;
    document.title = `${path.slice(path.lastIndexOf('/') + 1)} – twotri`;
  } catch (error) {
    if (!signal.aborted) {
      report(error);
    }
  }
}

async function offer(paths: string[]): Promise<void> {
  mapChoice.replaceChildren(...paths.map((path) => new Option(path, path)));
  await open(true);
}

async function openFiles(files: Files): Promise<void> {
  const paths = await mapsAmong(files);
  if (paths.length === 0) {
    say('There is no Tiled or LDtk map there. Drop the folder that holds a map and its tilesets.', true);
    return;
  }
  read = readerOf(files);
  await offer(paths);
}

function describe(map: TileMap, { layer, cell, object, tile }: Hit): string {
  const info = map.tileInfo(tile);
  const parts = [
    layer.name,
    cell && `cell ${cell.x}, ${cell.y}`,
    object && `object ${object.name || object.id}`,
    info && `tile ${info.id} of ${info.tileset.name}`,
    info?.className,
  ];
  return parts.filter(Boolean).join(' · ');
}

for (const type of ['pointerdown', 'pointermove'] as const) {
  canvas.addEventListener(type, ({ offsetX, offsetY }) => {
    const { map, view } = screen;
    const hit = map?.pick(view, { x: offsetX, y: offsetY });
    status.textContent = map && hit ? describe(map, hit) : '';
  });
}
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  if (event.dataTransfer) {
    void droppedFiles(event.dataTransfer).then(openFiles);
  }
});
folderChoice.addEventListener('change', () => {
  if (folderChoice.files?.length) {
    void openFiles(chosenFiles(folderChoice.files));
    folderChoice.value = ''; // So that the same folder can be chosen again, after an edit.
  }
});
mapChoice.addEventListener('change', () => void open(true));
levelChoice.addEventListener('change', () => void open(false));
smooth.addEventListener('change', () => {
  screen.view.filter = smooth.checked ? 'smooth' : 'nearest';
  screen.redraw();
});
find('#open', HTMLElement).addEventListener('click', () => folderChoice.click());
find('#fit', HTMLElement).addEventListener('click', screen.fit);
find('#panel', HTMLDetailsElement).open = innerWidth > 600;
smooth.checked = true; // A reload may have restored another state.

await offer(DEMO_MAPS);
addControls(canvas, screen.view, screen.redraw);
