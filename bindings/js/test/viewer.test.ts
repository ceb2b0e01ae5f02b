import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertNoComplaints, openPage, project } from './project.js';

/** A folder with a map of 20x20 cells, whose layer has markup for a name, and whose image is spelt in another case. */
function makeFolder(): string {
  const sheet = new PNG({ width: 16, height: 16 });
  sheet.data.fill(255);
  const files = {
    'a/level.tmx': `<map orientation="orthogonal" width="20" height="20" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="white" tilewidth="16" tileheight="16"><image source="../Art/Sheet.PNG"/></tileset>
      <layer name="&lt;img src=x>" width="20" height="20"><data encoding="csv">${Array(400).fill(1).join()}</data></layer>
      </map>`,
    'art/sheet.png': PNG.sync.write(sheet),
    'broken.tmx': '<map orientation="&lt;b>"/>',
    'notes.json': '{}',
    'a/a-tileset.json': '{"grid": {"orientation": "isometric"}, "type": "tileset"}',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, 'game', path)), { recursive: true });
    writeFileSync(join(project, 'game', path), content);
  }
  return join(project, 'game');
}

test('the viewer', async (context) => {
  const page = await openPage('/site/index.html', { viewport: { width: 320, height: 320 }, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const colorAt = async (x: number, y: number): Promise<string> =>
    PNG.sync.read(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data.toString('hex');
  const cellAt = async (x: number, y: number): Promise<string | undefined> => {
    await page.mouse.move(x, y);
    return /cell (\d+, \d+)/.exec(await page.innerText('#status'))?.[1];
  };
  const fit = (): Promise<void> => page.dispatchEvent('#fit', 'click');
  const drag = async (button: 'left' | 'right', [x, y]: [number, number]): Promise<void> => {
    await page.mouse.move(160, 160);
    await page.mouse.down({ button });
    await page.mouse.move(x, y);
    await page.mouse.up({ button });
  };

  await context.test('shows the town', async () => {
    await page.waitForFunction(() => document.title.startsWith('town.tmx'));
    assert.equal(await cellAt(161, 161), '96, 64');
    assert.notEqual(await colorAt(160, 160), await colorAt(160, 2));
  });

  await context.test('opens a dropped folder, and shows its names as text', async () => {
    const data = { items: [], files: [makeFolder()], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 160, y: 160, data });
    }
    await page.waitForFunction(() => document.title.startsWith('level.tmx'));
    assert.deepEqual(await page.locator('#maps option').allTextContents(), ['game/a/level.tmx', 'game/broken.tmx']);
    assert.equal(await page.textContent('#layers'), ' <img src=x>');
    assert.equal(await cellAt(200, 120), '12, 7');
    assert.equal(await page.locator('img').count(), 0);
    assert.equal(await colorAt(200, 120), 'ffffffff');
  });

  await context.test('pans, zooms and turns by mouse', async () => {
    await drag('left', [192, 176]);
    assert.equal(await cellAt(200, 120), '10, 6');
    await page.mouse.wheel(0, -400);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual([await cellAt(200, 120), await cellAt(264, 120)], ['10, 6', '12, 6']);
    await fit();
    await drag('right', [160 + 157, 160]);
    assert.equal(await cellAt(168, 232), '14, 9');
  });

  await context.test('zooms and turns by two fingers', async () => {
    await fit();
    const still = { x: 160, y: 160, id: 0 };
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [still, { x: 200, y: 160, id: 1 }],
    });
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [still, { x: 160, y: 240, id: 1 }],
    });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    assert.equal(await cellAt(176, 240), '12, 9');
  });

  await context.test('hides a layer', async () => {
    await page.click('summary');
    await page.uncheck('#layers input');
    assert.equal(await colorAt(300, 160), '20242aff');
  });

  await context.test('says why a map does not load', async () => {
    await page.selectOption('#maps', 'game/broken.tmx');
    assert.match(await page.innerText('#message.error'), /broken\.tmx.*<b>/);
  });

  await page.close();
  assertNoComplaints();
});
