/**
 * Square-grid dungeons. A game's state holds a `Dungeon` and an `Exploration`; its views hold `knownMap(map, exploration)`.
 * Sight and paths take a `Ground`: `groundOf(map, exploration)` for the truth, or `groundOf(known)` for a view.
 */
export * from './cell.ts';
export * from './exploration.ts';
export { canStand, type DoorStates, type Ground, groundOf, wallsAround } from './ground.ts';
export * from './known.ts';
export * from './map.ts';
export * from './paths.ts';
export * from './sight.ts';
export { Canvas } from './canvas.ts';
export { dungeonSchema, facingOut, fromDocument } from './document/read.ts';
export { cellSchema, DOOR_MARKS, type DungeonDocument, type Point } from './document/schema.ts';
export { mapText, toDocument } from './document/write.ts';
export * from './generate/index.ts';
