/**
 * The browser tests' kit:
 *
 *   describeInBrowser('the home page', (site) => {
 *     it('suits a phone', async () => {
 *       const page = await site.open('/', { viewport: PHONE });
 *       await expectAccessible(page);
 *       await screenshot(page, 'home');
 *     });
 *   });
 */
export { expectAccessible, expectNoSidewaysScroll, screenshot } from './checks.ts';
export { chooseFile, downloadedBy } from './files.ts';
export { describeInBrowser, DESKTOP, PHONE, type Site } from './site.ts';
export { askForHint, button, followHint, GAME_OVER, playUntil, questionBar, settled, storyLog, told } from './table.ts';
