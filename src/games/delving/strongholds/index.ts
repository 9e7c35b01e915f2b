/** What a table needs of the strongholds of others. */
export type * from './state.ts';
export { errandDays, knownStrongholds } from './agents.ts';
export { questsOf } from './compulsions.ts';
export { championOf, TILTS } from './joust.ts';
export { USUAL_WORKS } from './war.ts';
