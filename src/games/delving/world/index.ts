/** The wide world, made from a seed. Nothing here knows of a game in play. */
export * from './drawing.ts';
export * from './land.ts';
export type { Lair, Landmark, Person, Ruin, Settlement, Stronghold } from './landmarks.ts';
export * from './layers.ts';
export { hexesAbout } from './survey.ts';
export { type EncounterTable, WILDERNESS_ENCOUNTERS } from './tables.ts';
export * from './world.ts';
