/** Each action in a button's words. */
import { wordsOf } from '../../../core/names.ts';
import { capitalized, counted } from '../../../core/words.ts';
import {
  amount,
  CLIMB_HOURS,
  creatureOf,
  type DelvingAction,
  type DelvingView,
  fieldOf,
  findCreature,
  gearOf,
  HELP,
  intentText,
  itemName,
  type Mark,
  spellName,
  TEMPLE,
} from '../../../games/delving/index.ts';
import { DOMAIN_LABELS } from './domain/labels.ts';
import { travelText, visitText } from './wilds/words.ts';
import { VOYAGE_LABELS } from './sea/labels.ts';

export type Labels = {
  readonly [Type in DelvingAction['type']]?:
    string | ((action: Extract<DelvingAction, { type: Type }>, view: DelvingView) => string);
};

const nameOf = (view: DelvingView, id: string): string => findCreature(view, id)?.name ?? 'somebody';

const yesOrNo = (answer: boolean): string => (answer ? 'Yes' : 'No');

function thingOf({ figure, item }: { figure: string; item: string }, view: DelvingView): string {
  const thing = findCreature(view, figure)?.items.find(({ id }) => id === item);
  return thing ? itemName(thing).toLowerCase() : 'item';
}

function featureAt({ place }: DelvingView, at: number): Mark | undefined {
  return place.kind === 'dungeon' ? place.marks.find((mark) => mark.at === at && mark.kind === 'feature') : undefined;
}

const LABELS: Labels = {
  ...DOMAIN_LABELS,
  ...VOYAGE_LABELS,
  'roll-party': (_, view) => (view.party.order.length > 0 ? 'Fill the party to six' : 'Roll a party'),
  'roll-hero': 'Roll one hero',
  'create-hero': ({ name }) => `Enlist ${name}`,
  buy: ({ gear, figure }, view) => `Buy ${gearOf(gear)?.name.toLowerCase()} for ${nameOf(view, figure)}`,
  sell: (action, view) => `Sell the ${thingOf(action, view)}`,
  equip: (action, view) =>
    `${nameOf(view, action.figure)}: ${action.on ? 'ready' : 'put away'} the ${thingOf(action, view)}`,
  give: (action, view) => `Give the ${thingOf(action, view)} to ${nameOf(view, action.to)}`,
  'consult-sage': (action, view) => `Show a sage the ${thingOf(action, view)}`,
  hire: ({ help }) => `Hire: ${HELP.find(({ id }) => id === help)?.name}`,
  'make-offer': ({ gold }) => (gold > 0 ? `Offer ${amount(gold)} gp` : 'Send away'),
  'ask-rumours': ({ from }) => (from === 'barkeep' ? 'Tip the barkeep, 1-6 gp' : 'Buy a round, 10-60 gp'),
  lodge: ({ days }) => (days ? `Stay ${counted(days, 'night')}` : 'Rest until healed'),
  temple: ({ service, member }, view) => `${TEMPLE[service].name}: ${nameOf(view, member)}`,
  'set-out': ({ depth }) => (depth > 1 ? `Set out for level ${depth}` : 'Set out'),
  prepare: ({ figure }, view) => `Prepare ${nameOf(view, figure)}’s spells`,
  'buy-book': ({ list, level }) => `Buy a ${list}’s book of level ${level}`,
  use: ({ figure, power, target }, view) =>
    `${nameOf(view, figure)}: ${spellName(power)}${target ? ` on ${nameOf(view, target)}` : ''}`,
  reorder: 'Change the marching order',
  walk: 'Walk on',
  door: ({ how }) => (how === 'listen' ? 'Listen at the door' : `${capitalized(how)} the door`),
  stairs: 'Take the stairs',
  'go-home': (_, { wilds }) => (wilds?.at ? 'Return to the surface' : 'Return to town'),
  rest: 'Rest a turn',
  camp: 'Camp for eight hours',
  meddle: ({ at, figure }, view) => `${nameOf(view, figure)}: ${(featureAt(view, at)?.verb ?? 'meddle').toLowerCase()}`,
  take: 'Take the treasure',
  'drop-coins': ({ coin }) => `Drop the ${coin}`,
  light: ({ on }) => (on ? 'Strike a light' : 'Put out the light'),
  'leave-town': (_, { wilds }) => (wilds?.below ? 'Leave town' : 'Travel overland'),
  travel: ({ to }, view) => travelText(view, to),
  visit: (_, view) => visitText(view),
  climb: `Climb a summit, ${CLIMB_HOURS} hours`,
  dig: 'Take up the treasure',
  encamp: ({ days }) => (days > 1 ? `Camp for ${days} nights` : 'Camp until morning'),
  provision: ({ days }) => `Buy food for ${counted(days, 'day')}`,
  'ask-the-way': 'Ask about the country',
  parley: 'Talk',
  bribe: ({ gold }) => (gold > 0 ? `Give ${amount(gold)} gp` : 'Offer food'),
  recruit: ({ gold }) => `Recruit for ${amount(gold)} gp`,
  run({ drop }, { place }) {
    const verb = place.kind === 'affray' && place.with === 'raiders' ? 'Take shelter' : 'Run';
    return drop ? `${verb}, dropping ${drop}` : verb;
  },
  captives: ({ fate }) => ({ release: 'Let them go', slay: 'Slay them', take: 'Take them along' })[fate],
  react: ({ reaction }) => (reaction ? capitalized(reaction) : 'Let the dice decide'),
  rule: ({ answer }) => (answer === undefined ? 'Let the die decide' : yesOrNo(answer)),
  'fight-turn': ({ intents = {} }) =>
    Object.keys(intents).length > 0 ? 'Fight the turn as advised' : 'Fight the turn',
  'fight-on': 'Fight until hurt',
  intend: ({ figure, intent }, view) => intentText(fieldOf(view), creatureOf(view, figure), intent),
};

export function labelOf(view: DelvingView, action: DelvingAction): string {
  const label = LABELS[action.type] as string | ((action: DelvingAction, view: DelvingView) => string) | undefined;
  return typeof label === 'function' ? label(action, view) : (label ?? capitalized(wordsOf(action.type)));
}
