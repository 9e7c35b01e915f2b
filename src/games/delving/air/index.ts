/** What a board needs of the air. */
export { isFlying, seatingRefusal } from './commands.ts';
export { STEED_IDS, STEED_PRICES } from './eyrie.ts';
export { hexesOnTheWing, seatingOf, wingsOf } from './fliers.ts';
export { flyingInches, imperilledBy, skyOf } from './flight.ts';
