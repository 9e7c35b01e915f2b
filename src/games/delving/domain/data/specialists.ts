/** Table 2.3, less the marines, sailors and captains, who sign on with a ship. */
export const TRADES = {
  alchemist: { name: 'Alchemist', wage: 1800, summary: 'Copies potions at half their cost, and researches new ones.' },
  'animal-trainer': { name: 'Animal trainer', wage: 300, summary: 'Tames up to six captive beasts of one kind.' },
  armorer: { name: 'Armorer', wage: 90, summary: 'Keeps the arms of 50 soldiers, or makes armor.' },
  assassin: { name: 'Assassin', wage: 3000, summary: 'Is sent against the lord of a stronghold. An evil act.' },
  engineer: { name: 'Engineer', wage: 600, summary: 'Nothing is built without one, and two build twice as fast.' },
  sage: { name: 'Sage', wage: 1200, summary: 'Names each magic item brought home, and traces the artifact.' },
  smith: { name: 'Smith', wage: 30, summary: 'Shoes 50 horses, or makes weapons, or helps an armorer.' },
  spy: { name: 'Spy', wage: 900, summary: 'Counts the forces of a stronghold, and finds a way in.' },
} as const;

export type Trade = keyof typeof TRADES;
export const TRADE_IDS = Object.keys(TRADES) as Trade[];

/** Only 1-6 of each can be found in a year. */
export const RARE_TRADES: readonly Trade[] = ['assassin', 'spy'];

export interface Ware {
  readonly gear: string;
  readonly trade: Trade;
  readonly count: number;
  readonly days: number;
}

export const WARES: readonly Ware[] = [
  { gear: 'shield', trade: 'armorer', count: 3, days: 7 },
  { gear: 'helmet', trade: 'armorer', count: 2, days: 7 },
  { gear: 'mail', trade: 'armorer', count: 1, days: 30 },
  { gear: 'plate', trade: 'armorer', count: 1, days: 60 },
  { gear: 'arrow', trade: 'smith', count: 20, days: 7 },
  { gear: 'spear', trade: 'smith', count: 4, days: 7 },
  { gear: 'battle-axe', trade: 'smith', count: 2, days: 7 },
  { gear: 'hand-axe', trade: 'smith', count: 2, days: 7 },
  { gear: 'sword', trade: 'smith', count: 2, days: 7 },
  { gear: 'two-handed-sword', trade: 'smith', count: 1, days: 7 },
];
