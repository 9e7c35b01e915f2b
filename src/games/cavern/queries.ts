/**
 * What a board asks of a view. `attempts` lists what a model might do from where it stands, `refusal` says why any
 * action is barred, and `preview` gives its modifiers and chance. `destinations`, `charges` and `marchRoute` give moves.
 */
export { idleReason, refusal } from './answers.ts';
export { itemSummary, statLine } from './catalog.ts';
export { areaAround } from './combat/lines.ts';
export { teleportSquares } from './combat/magic.ts';
export { destinations, movementLeft, speedOf, stayFault } from './combat/routes.ts';
export { lockOn } from './exploration/locks.ts';
export { marchers, marchRoute } from './exploration/march.ts';
export { knownRoomAt, sectionAt } from './exploration/searching.ts';
export { attunements } from './heroes/inventory.ts';
export { priceFor, purchaseFault, resaleOf } from './heroes/town.ts';
export { armourOf, has, inMelee, modelAt, modelWithId, mostVit, tallyOf, weaponOf } from './models.ts';
export { attempts, charges, type Preview, preview } from './offers.ts';
export { numbersOf, pointsOf } from './sheet.ts';
