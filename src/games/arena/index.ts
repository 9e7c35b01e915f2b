/** What a board or a builder needs from the hex games. Importing this makes every edition known. */
export * from './editions/melee/index.ts';
export * from './editions/melee/creation.ts';
export * from './editions/melee/tables.ts';
export * from './editions/underearth/index.ts';
export * from './editions/wizard/index.ts';

export type * from './actions.ts';
export type * from './events.ts';
export type * from './state.ts';
export type { Attack } from './attack.ts';
export type { ArenaFigureDocument } from './setup/figure-document.ts';
export { type Edition, editionOf } from './edition.ts';
export { type Armor, damageText, type Gear, isWeapon, type Shield, type Weapon } from './gear.ts';

export { adjDx } from './combat/rolls.ts';
export { bodyOf, engagersOf, frontHexes, isEngaged } from './facing.ts';
export { figureOf, findFigure, isFighting, isOnMap, movementAllowance, weaponOf } from './figure.ts';
export { type Destination, destinationsOf, facingsAt, moveTo, stoppingHexes } from './movement/reach.ts';
export { afterMove, canMove } from './movement/route.ts';
export { attackOf, choicesOf } from './options/choices.ts';
export { phaseOf } from './phases/combat.ts';
export * from './preview.ts';
