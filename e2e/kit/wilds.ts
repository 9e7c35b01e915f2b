import type { Page } from 'playwright-core';
import { mapPoint } from '../../src/games/delving/world/index.ts';
import type { Hex } from '../../src/hex/index.ts';

/** Where a hex of Delving Deeper's map is on the screen. */
export function screenPoint(page: Page, hex: Hex): Promise<[x: number, y: number]> {
  return page.locator('.wilds-hexes').evaluate((board: SVGGraphicsElement, { x, y }): [number, number] => {
    const shown = new DOMPoint(x, y).matrixTransform(board.getScreenCTM()!);
    return [shown.x, shown.y];
  }, mapPoint(hex));
}
