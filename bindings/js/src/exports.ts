// The functions of ../wasm. A result of type Done is 0 on failure; one of type void may come through results.ts.

export type Pointer = number;
type Done = number;
type Rect = [x: number, y: number, width: number, height: number];
type OfLayer = [map: Pointer, layer: number];
type OfCell = [...OfLayer, x: number, y: number];

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  errorCode(): number;
  errorMessage(): Pointer;
  allocate(count: number, size: number): Pointer;
  release(block: Pointer): void;

  loadMap(path: Pointer, level: Pointer, tiledProject: Pointer, wholeWorld: boolean, drawEntities: boolean): Pointer;
  loadImage: (path: Pointer) => Pointer;
  listLevels(path: Pointer): Done;

  createMap(
    width: number,
    height: number,
    cellWidth: number,
    cellHeight: number,
    infinite: boolean,
    orientation: number,
    hexSide: number,
    staggerX: boolean,
    staggerEven: boolean,
  ): Pointer;
  destroyMap: (map: Pointer) => void;
  describeMap(map: Pointer): void;
  mapBounds(map: Pointer): void;
  addTileset(
    map: Pointer,
    image: Pointer,
    name: Pointer,
    tileWidth: number,
    tileHeight: number,
    margin: number,
    spacing: number,
  ): Done;
  describeTilesets(map: Pointer): void;
  describeTile(map: Pointer, tile: number): void;

  addLayer(map: Pointer, name: Pointer, kind: number): Done;
  describeLayer(map: Pointer, position: number): void;
  describeGroup(map: Pointer, group: number): void;
  setStyle(
    map: Pointer,
    isGroup: boolean,
    number: number,
    visible: boolean,
    opacity: number,
    tint: number,
    offsetX: number,
    offsetY: number,
    parallaxX: number,
    parallaxY: number,
  ): Done;
  setBlend(...values: [...OfLayer, blend: number]): Done;

  getTile(...values: OfCell): number;
  setTile(...values: [...OfCell, tile: number]): Done;
  getTiles(...values: [...OfLayer, ...Rect, tiles: Pointer]): Done;
  setTiles(...values: [...OfLayer, ...Rect, tiles: Pointer]): Done;
  fill(...values: [...OfLayer, ...Rect, tile: number]): Done;
  setTint(...values: [...OfCell, tint: number]): Done;
  getValue(...values: OfCell): number;
  setValue(...values: [...OfCell, value: number]): Done;
  cellAt(...values: OfCell): void;
  cellCenter(...values: OfCell): void;
  cellOutline(...values: OfCell): void;

  objectCount(...values: OfLayer): number;
  describeObject(...values: [...OfLayer, index: number]): void;
  setObject(
    ...values: [...OfLayer, index: number, ...Rect, rotation: number, opacity: number, visible: boolean, tile: number]
  ): Done;
  removeObject(...values: [...OfLayer, index: number]): Done;
  objectOutline(...values: [...OfLayer, index: number]): Done;
  objectsTouching(...values: [...OfLayer, ...Rect]): Done;

  createImage(pixels: Pointer, width: number, height: number): Pointer;
  destroyImage: (image: Pointer) => void;
  describeImage(image: Pointer): void;

  createSprites(map: Pointer): Pointer;
  destroySprites(sprites: Pointer): void;
  clearSprites(sprites: Pointer): void;
  setSprite(
    x: number,
    y: number,
    originX: number,
    originY: number,
    scaleX: number,
    scaleY: number,
    rotation: number,
    opacity: number,
    flipX: boolean,
    flipY: boolean,
    tint: number,
    flash: number,
    blend: number,
    place: number,
    layer: number,
    footOffset: number,
  ): void;
  addPicture(sprites: Pointer, tile: number, image: Pointer, ...source: Rect): Done;
  addText(sprites: Pointer, text: Pointer): Done;
  addShape(sprites: Pointer, points: Pointer, count: number, lineWidth: number, closed: boolean): Done;

  setView(
    ...values: [
      ...Rect,
      framebufferHeight: number,
      centerX: number,
      centerY: number,
      zoom: number,
      rotation: number,
      time: number,
      pixelRatio: number,
      filter: number,
      parallax: boolean,
      snap: boolean,
      lowResolution: boolean,
    ]
  ): Done;
  setViewLayers(layers: Pointer, count: number): void;
  screenToMap(x: number, y: number): void;
  mapToScreen(x: number, y: number): void;
  fit(...rect: Rect): void;
  clamp(...rect: Rect): void;
  pan(x: number, y: number): void;
  zoomAbout(x: number, y: number, factor: number): void;
  pick(map: Pointer, x: number, y: number): void;

  createRenderer(restoresState: boolean): Pointer;
  abandonRenderer(renderer: Pointer): void;
  destroyRenderer(renderer: Pointer): void;
  createScene(renderer: Pointer, map: Pointer): Pointer;
  destroyScene(scene: Pointer): void;
  draw(scene: Pointer, sprites: Pointer, ownsCanvas: boolean, onlyPrepares: boolean): Done;
  nextChange(scene: Pointer, sprites: Pointer): number;
}
