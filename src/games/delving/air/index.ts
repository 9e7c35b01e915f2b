/** What a board needs of the air. */
export { isThinCloud } from './clouds.ts';
export { heightOf, isFlying, seatingRefusal } from './commands.ts';
export { STEED_IDS, STEED_PRICES } from './eyrie.ts';
export { AIR_SHIP, type Height, hexesOnTheWing, isAirShip, seatingOf, wingsOf } from './fliers.ts';
export { flyingInches, imperilledBy, skyOf } from './flight.ts';
export { AIR_SHIP_GOLD, AIR_SHIP_HULL_DICE } from './ships.ts';
