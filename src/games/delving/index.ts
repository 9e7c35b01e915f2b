/** What a board needs from Delving Deeper. Import this first: it makes every chapter's rules known. */
export { delving } from './module.ts';

export type * from './actions.ts';
export type * from './dungeon/level.ts';
export type * from './encounter/state.ts';
export type * from './setup/setup.ts';
export type * from './state.ts';
export type * from './unions.ts';
export type * from './view.ts';
export * from './scenes.ts';

export * from './model/calendar.ts';
export * from './model/creature.ts';
export * from './model/effect.ts';
export * from './model/item.ts';
