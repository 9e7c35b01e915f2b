/** The story of a game, in short sentences with the dice beneath. */
import { toId } from '../../core/names.ts';
import {
  aside,
  type DiceNote,
  heading,
  type Line,
  listedSpans,
  prose,
  say,
  type Span,
  term,
  withDice,
  withFaces,
} from '../../core/story.ts';
import { counted, listed, signed, withArticle } from '../../core/words.ts';
import { EFFECTS } from './data/effects.ts';
import { CLAWS, itemOf } from './data/items.ts';
import { SPELLS } from './data/spells.ts';
import type { CavernEvent, Condition, Rolled, Tested, TestKind } from './events.ts';
import { advanceName } from './heroes/hero.ts';

type Of<Type> = Extract<CavernEvent, { type: Type }>;

function sumNote(roll: Rolled | Tested, prefix = ''): DiceNote {
  const halved = roll.faces.length > 0 && roll.die !== Math.max(...roll.faces) ? [`${roll.die} as a d5`] : [];
  const parts = [...halved, ...roll.modifiers.map(({ label, value }) => `${signed(value)} ${label}`)];
  const sum = parts.length > 0 ? `${parts.join(' ')} = ${roll.total}` : String(roll.total);
  return { faces: roll.faces, note: `${prefix}${sum}${'needed' in roll ? `, needed ${roll.needed}` : ''}` };
}

const TESTS: Readonly<Record<TestKind, readonly [passed: string, failed: string]>> = {
  alertness: ['is quick to react', 'is caught off guard'],
  recover: ['rallies', 'is still reeling'],
  dare: ['dares the charge', 'loses heart, and stays put'],
  stand: ['stands firm', 'quails'],
  hunger: ['leaves its prey for later', 'stops to feed'],
  wits: ['keeps its wits', 'stands and gapes'],
  spot: ['spots a hidden enemy', 'peers about, and sees nobody'],
  jump: ['makes the jump', 'misjudges the jump'],
  dodge: ['leaps clear', 'is too slow'],
  web: ['ducks the web', 'is caught in the web'],
  venom: ['holds out against the venom', 'feels the venom bite'],
  shrug: ['keeps steady, thanks to a helmet', 'gets no help from a helmet'],
  resist: ['resists the magic', 'fails to resist the magic'],
  pick: ['picks the lock', 'fails to pick the lock'],
  force: ['breaks it open', 'batters at it in vain'],
  disarm: ['disarms the trap', 'fumbles the trap'],
  persuade: ['wins the stranger’s trust', 'gets no answer from the stranger'],
};

const CONDITIONS: Readonly<Record<Exclude<Condition, 'shaken' | 'unconscious'>, string>> = {
  reeling: 'is shaken twice over',
  recovered: 'recovers',
  slain: 'is slain',
  poisoned: 'is poisoned',
  cured: 'is rid of the venom',
  hidden: 'slips into the shadows',
  revealed: 'is seen',
  immune: 'is proof against it',
  released: 'is free of the spell',
  joined: 'joins the party',
  leads: 'takes the lead',
  retches: 'gags at the stench',
};

const TRAPS = { pit: 'pit', dart: 'dart trap', block: 'falling block' };
const MANNERS = {
  relaxed: 'Taken by surprise: ',
  alert: 'On their guard: ',
  ambush: 'Ambush! ',
  wandering: 'Out of the dark: ',
};
const MOVES = {
  charge: 'charges',
  jump: 'lands on the far side',
  teleport: 'vanishes, and reappears',
  repulse: 'is driven back',
};

/** " with a crude axe", " with darts", " with the Hammer of Doom". A slug has no claws, so a beast's go unnamed. */
function weaponWords(name: string): string {
  const { magic, id } = itemOf(toId(name));
  if (id === CLAWS.id) return '';
  if (magic) return ` with the ${name}`;
  return ` with ${['darts', 'fists'].includes(id) ? name.toLowerCase() : withArticle(name.toLowerCase())}`;
}

function attackLine({ kind, who, target, weapon, attack, defence, margin }: Of<'attack'>): Line {
  const result = margin > 0 ? `, and wins by ${margin}` : `, ${defence ? 'to no effect' : 'and fumbles'}`;
  const line = who
    ? say`${who} ${{ melee: 'attacks', shot: 'shoots at', blast: 'strikes' }[kind]} ${target}${kind === 'blast' ? ` with ${weapon}` : weaponWords(weapon)}${result}.`
    : say`A dart flies at ${target}${result}.`;
  return withDice(line, sumNote(attack), ...(defence ? [sumNote(defence, 'fortitude ')] : []));
}

function castLine({ who, spell, target, roll }: Of<'cast'>): Line {
  const { name = spell, kind } = SPELLS.get(spell) ?? {};
  const [what, verb] = [term(spell, name), kind === 'prayer' ? 'recite' : 'cast'];
  if (!roll.passed)
    return withDice(say`${who} fails to ${verb} ${what}${roll.die === 1 ? ', and it backfires' : ''}.`, sumNote(roll));
  const on: Span[] = target && target.id !== who.id ? [' on ', target] : [];
  return {
    spans: [who, ` ${verb}s `, what, ...on, roll.die === 10 ? ', to maximum effect.' : '.'],
    dice: [sumNote(roll)],
  };
}

function itemLine({ verb, who, item, target, gold }: Of<'item'>): Line {
  const what = term(item, itemOf(item).name);
  if (target) return say`${who} passes the ${what} to ${target}.`;
  if (gold !== undefined) return say`${who} ${verb} the ${what} for ${gold} gs.`;
  if (verb === 'uses' && itemOf(item).kind === 'potion') return say`${who} drinks the ${what}.`;
  if (verb === 'leaves') return say`Nobody has room for the ${what}, so it is left here.`;
  return say`${who} ${verb === 'attunes' ? 'masters' : verb} the ${what}.`;
}

function searchLine({ who, traps, doors }: Of<'search'>): Line {
  const finds = [...traps.map((kind) => `a ${TRAPS[kind]}`), ...(doors > 0 ? [counted(doors, 'secret door')] : [])];
  return say`${who} ${term('searching', 'searches')} for traps and secret doors, and finds ${listed(finds) || 'nothing'}.`;
}

export function narrate(event: CavernEvent, sideNames: readonly string[]): Line | undefined {
  switch (event.type) {
    case 'quest':
      return prose([`${event.quest.title}.`, event.quest.hook, event.quest.task].filter(Boolean).join(' '));
    case 'prose':
      return prose(event.text);
    case 'notice':
      return say`${event.text}`;
    case 'phase':
      return heading(event.phase === 'town' ? 'In town' : 'Exploring');
    case 'half':
      return heading(`Turn ${event.turn}: ${sideNames[event.side] ?? ''}`);
    case 'appear':
      return { spans: [MANNERS[event.how], ...listedSpans(event.who), '.'] };
    case 'move':
      if (event.how === 'walk') return aside(say`${event.who} moves ${counted(event.path.length - 1, 'square')}.`);
      return event.how === 'march' ? undefined : say`${event.who} ${MOVES[event.how]}.`;
    case 'test':
      return withDice(say`${event.who} ${TESTS[event.kind][event.roll.passed ? 0 : 1]}.`, sumNote(event.roll));
    case 'attack':
      return attackLine(event);
    case 'cast':
      return castLine(event);
    case 'burst':
      return say`Fire rains down around ${event.who}’s mark.`;
    case 'vit':
      return say`${event.who} ${event.change < 0 ? 'loses' : 'regains'} ${Math.abs(event.change)} VIT${event.left > 0 ? `, and has ${event.left}` : ''}.`;
    case 'condition': {
      const { who, condition } = event;
      if (condition === 'shaken' || condition === 'unconscious') return say`${who} is ${term(condition, condition)}.`;
      return say`${who} ${CONDITIONS[condition]}.`;
    }
    case 'effect':
      return aside(say`${event.who}: ${EFFECTS.get(event.effect)?.text ?? event.effect}`);
    case 'item':
      return itemLine(event);
    case 'search':
      return searchLine(event);
    case 'loot': {
      if (event.found === 'stench') return say`${event.who} cannot bear to search this room.`;
      const line = say`${event.who} searches for treasure, and finds ${event.found}.`;
      return event.roll ? withDice(line, sumNote({ ...event.roll, die: Math.max(...event.roll.faces) })) : line;
    }
    case 'listen':
      return say`${event.who} listens at the door, and hears ${event.heard ?? 'nothing'}.`;
    case 'open':
      if (event.forced) return undefined;
      if (!event.fast) return say`${event.who} opens the ${event.what}.`;
      return say`${event.who} tries the ${event.fast === 'portcullis' ? 'portcullis, but it will not lift' : `${event.what}, but it is ${event.fast}`}.`;
    case 'trap':
      return say`${event.who} ${event.kind === 'pit' ? 'stumbles on' : 'sets off'} a ${term('traps', TRAPS[event.kind])}!`;
    case 'talk':
      return say`${event.name} tells ${event.who}: “${event.says}”`;
    case 'gold': {
      const line = say`The party ${event.why === 'found' ? 'finds' : 'is paid'} ${event.amount} gs.`;
      return withFaces(line, event.faces);
    }
    case 'train':
      return say`${event.who} trains, for ${counted(event.points, 'advancement point')}.`;
    case 'advance': {
      const line = event.gain
        ? say`${event.who} ${SPELLS.has(event.gain) ? 'studies' : 'gains'} ${advanceName(event.gain)}.`
        : say`${event.who} ${term('advancement', 'advances')}, and has a choice to make.`;
      return withFaces(line, event.faces);
    }
  }
}
