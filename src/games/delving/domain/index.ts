/** What a table needs to draw the ledger. */
export type * from './scenes.ts';
export type * from './state.ts';
export { buildingTerms, daysToBuild, MOST_IN_AN_ORDER, orderText } from './building.ts';
export { daysToNews, LONGEST_WAIT, welcomeLeft } from './calendar.ts';
export { brewingTerms, canBrew, formulaTerms, isTrainable, outputOf, POTIONS } from './crafts.ts';
export { canMake, ENCHANTABLE, enchantingTerms, researchTerms, scrollTerms, type Terms } from './data/enchantments.ts';
export { TRADE_IDS, TRADES, WARES } from './data/specialists.ts';
export { STRUCTURES } from './data/structures.ts';
export { lacks, troopName, troopsForHire, wagesOf } from './garrison.ts';
export { coverOf, lordOf, PATROL, peopleOf, soldiersAt, standingAt, taxesOf, taxRefusal } from './holding.ts';
export { GOLD_A_SETTLER, type Improvement, IMPROVEMENT_IDS, IMPROVEMENTS, MOST_INVESTMENT } from './improvements.ts';
export { adaptable, adaptedLevel, castersOf, levelFor } from './study.ts';
export { holdingAt, landless } from './land.ts';
export { seatToWaitAt, stewardship } from './tactics.ts';
export { workerOf } from './works.ts';
