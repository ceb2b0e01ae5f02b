import Phaser from 'phaser';
import { MAP_URL, type Open, SHEET_URL } from '../runner.js';

/** The variant `gpu` uses TilemapGPULayer, and any other the ordinary TilemapLayer. */
export const open: Open = async (canvas, map, variant) => {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    class Loading extends Phaser.Scene {
      preload(): void {
        this.load.tilemapTiledJSON('map', MAP_URL).image('sheet', SHEET_URL);
      }
      create(): void {
        resolve(this);
      }
    }
    const render = { antialias: false, antialiasGL: false, roundPixels: false };
    const { width, height } = canvas;
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({ type: Phaser.WEBGL, canvas, width, height, render, scene: Loading, ...quiet });
  });
  const tilemap = scene.make.tilemap({ key: 'map' });
  const tileset = tilemap.addTilesetImage(map.tilesets[0].name, 'sheet') ?? [];
  map.layers.forEach((_, index) => tilemap.createLayer(index, tileset, 0, 0, variant === 'gpu'));
  const { game, cameras } = scene;
  game.loop.stop();
  return {
    gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl,
    draw(x, y, zoom) {
      cameras.main.setZoom(zoom).centerOn(x, y);
      game.step(0, 0);
    },
  };
};
