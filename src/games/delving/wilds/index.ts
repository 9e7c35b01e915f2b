/** What a board needs of the wilderness. */
export type * from './state.ts';
export { chartedAt, chartedHere, everyCharted, wildsIn } from './chart.ts';
export { USUAL_PROVISIONS } from './commands.ts';
export { siteRules, wayOf } from './hooks.ts';
export { keptWorld, ON_LAND } from './lands.ts';
export { isTreasure, whereText } from './leads.ts';
export { leadsItsHorses, marchingSpeed } from './mounts.ts';
export { planRoute, type Route } from './route.ts';
export { CLIMB_HOURS } from './summit.ts';
export { daysOfFood } from './supplies.ts';
export { dares } from './tactics.ts';
export { weatherName } from './weather.ts';
