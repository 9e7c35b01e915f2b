import { counted } from '../../../../core/words.ts';
import { type Cell, type Door, doorWithId } from '../../../../dungeon/index.ts';
import type { ActionOf, CavernAction } from '../../../../games/cavern/actions.ts';
import { itemOf } from '../../../../games/cavern/data/items.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { advanceName } from '../../../../games/cavern/heroes/hero.ts';
import { modelWithId } from '../../../../games/cavern/models.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';

type Labels = { readonly [Type in CavernAction['type']]: (action: ActionOf<Type>, target: string) => string };

const item = (action: { readonly item: string }): string => itemOf(action.item).name;

const LABELS: Labels = {
  move: ({ path, aloft }) => `${aloft ? 'Fly' : 'Move'} ${counted(path.length, 'square')}`,
  jump: () => 'Jump',
  attack: ({ path }, target) => `${path?.length ? 'Charge' : 'Strike'} ${target}`,
  shoot: ({ weapon }) => `${weapon === 'darts' ? 'Throw' : 'Shoot'} the ${itemOf(weapon).name}`,
  cast: ({ spell }) => SPELLS.get(spell)?.name ?? spell,
  web: (_, target) => `Web ${target}`,
  breathe: () => 'Breathe fire',
  wield: (action) => `Take up the ${item(action)}`,
  use: (action) => `${itemOf(action.item).kind === 'potion' ? 'Drink' : 'Use'} the ${item(action)}`,
  give: (action, target) => `Give ${target} the ${item(action)}`,
  'claim-find': () => 'Take the find',
  'give-gold': ({ gold }) => `Give ${gold} gs`,
  drop: (action) => `Drop the ${item(action)}`,
  attune: (action) => `Attune the ${item(action)}`,
  search: () => 'Search for secrets',
  loot: () => 'Search for treasure',
  listen: () => 'Listen',
  open: () => 'Open it',
  pick: () => 'Pick the lock',
  force: () => 'Break it open',
  disarm: () => 'Disarm it',
  talk: () => 'Talk',
  done: () => 'Done',
  lead: () => 'Take the lead',
  buy: (action) => `Buy the ${item(action)}`,
  sell: (action) => `Sell the ${item(action)}`,
  train: ({ points }) => `Buy ${counted(points, 'point')}`,
  advance: () => 'Roll to advance',
  choose: ({ choice }) => advanceName(choice),
  repulse: ({ push }) => (push ? 'Push back' : 'Stay locked'),
  teleport: () => 'Teleport there',
  'end-half': () => 'End the half',
  march: () => 'Walk there',
  withdraw: () => 'Give up the crawl',
  recruit: ({ hero }) => (hero ? 'Take on a recruit' : 'Go on short-handed'),
  'set-out': () => 'Set out',
};

export function targetOf(view: CavernView, action: CavernAction): Model | undefined {
  return modelWithId(view, 'target' in action ? action.target : undefined);
}

/** What an action's button says. */
export function labelOf(view: CavernView, action: CavernAction): string {
  const label = LABELS[action.type] as (action: CavernAction, target: string) => string;
  return label(action, targetOf(view, action)?.name ?? '');
}

/** Where on the board an action is aimed, if anywhere. */
export function aimOf(view: CavernView, action: CavernAction): Cell | Door | undefined {
  if ('door' in action && action.door !== undefined) return doorWithId(view.map, action.door);
  if ('chest' in action && action.chest !== undefined) return action.chest;
  if ('at' in action && action.at !== undefined) return action.at;
  if ('to' in action) return action.to;
  return action.type === 'move' ? action.path.at(-1) : targetOf(view, action)?.at;
}
