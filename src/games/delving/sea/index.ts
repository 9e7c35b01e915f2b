/** What a board needs of the sea. */
export { isAboard } from './aboard.ts';
export { yardRefusal } from './berth.ts';
export { DAYS_OF_WATCH, DAYS_TO_BUILD, isMarooned, isOnShore } from './castaways.ts';
export { drowningRisk } from './drowning.ts';
export { ARTILLERY_INCHES, salvoOf } from './fight/artillery.ts';
export { volleyOf } from './fight/crews.ts';
export { BURST_TURNS, canBurst, FEET_AN_INCH, fightOf, handlingOf, paceOf } from './fight/engagement.ts';
export { orderOf } from './fight/helm.ts';
export { manningFor, refitCost, resalePrice, signingCost } from './harbor.ts';
export { hexesADay, type Ship, vesselOf, wagesOf } from './ship.ts';
export { HELM_ORDERS, type HelmOrder, KEEPING, type Keeping } from './state.ts';
export { isSmallCraft, POSTS, VESSEL_IDS, type VesselId, VESSELS, vesselText } from './vessels.ts';
export { isOpenOcean } from './voyage.ts';
export { FORCE_NAMES, windOf, windText } from './wind.ts';
