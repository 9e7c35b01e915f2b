import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import { type Actor, aside, say, withDice } from '../../../core/story.ts';
import { counted, signed } from '../../../core/words.ts';
import { type EventsOf, narrators } from '../engine/define.ts';
import { amount } from '../party/haul.ts';
import type { Battery } from './vessels.ts';

interface Aboard {
  readonly ship: Actor;
}
interface Shot extends Aboard {
  readonly battery: Battery;
  readonly target: Actor;
  readonly face: number;
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
  readonly hit: boolean;
}
type Faces = readonly number[];

function shotNote({ face, needed, modifiers }: Shot): string {
  const parts = modifiers.map(({ label, value }) => `${signed(value)} ${label.toLowerCase()}`);
  return `${parts.length > 0 ? `${parts.join(', ')} = ${face + sumOf(modifiers)}, ` : ''}needed ${needed}`;
}

export const seaNarrators = narrators({
  'ship-bought': ({ ship, vessel, gold, hull }: Aboard & { vessel: string; gold: number; hull: number }) =>
    say`The party buys the ${vessel} ${ship} for ${amount(gold)} gp. She has ${counted(hull, 'hull point')}.`,
  'ship-sold': ({ ship, gold }: Aboard & { gold: number }) => say`${ship} is sold for ${amount(gold)} gp.`,
  'crew-signed': ({ ship, men, wages }: Aboard & { men: number; wages: number }) =>
    men > 0 ? say`${ship} now musters ${men}, at ${amount(wages)} gp a month.` : say`The crew of ${ship} is paid off.`,
  'crew-paid': ({ gold }: { gold: number }) => aside(say`The crew is paid ${amount(gold)} gp.`),
  'crew-quit': ({ ship }: Aboard) =>
    say`The purse cannot meet their wages, and the crew of ${ship} goes ashore for good.`,
  refitted: ({ ship, gold }: Aboard & { gold: number }) =>
    say`The shipwrights make ${ship} whole for ${amount(gold)} gp.`,

  embarked: ({ ship }: Aboard) => say`The party goes aboard ${ship}, and she casts off.`,
  disembarked: ({ ship }: Aboard) => say`The party goes ashore, and leaves ${ship} at anchor.`,
  'ship-abandoned': ({ ship }: Aboard) => say`Nothing more is heard of ${ship}.`,
  'raft-built': ({ ship }: Aboard) => say`The party lashes a raft together, and names her ${ship}.`,
  'sail-sought': ({ face, sighted }: { face: number; sighted: boolean }) =>
    withDice(sighted ? say`A sail! A trader sees the smoke, and stands in.` : aside(say`No sail is sighted.`), {
      faces: [face],
      note: 'needed 6',
    }),
  'passage-taken': ({ port, days, gold }: { port: string; days: number; gold: number }) =>
    say`After ${counted(days, 'day')} she lands the party at ${port}, ${gold > 0 ? `for ${amount(gold)} gp of its treasure` : 'where it has worked its passage'}.`,
  'dues-exacted': ({ town, gold }: { town: string; gold: number }) =>
    say`${town} is no friend to strangers${gold > 0 ? `, and takes ${amount(gold)} gp of their treasure at the gate` : ''}.`,
  'wind-rose': ({ wind }: { wind: string }) => say`${wind}.`,
  'wind-braved': ({ who, face, withstood }: { who: Actor; face: number; withstood: boolean }) =>
    withDice(withstood ? say`${who} rides out the wind.` : say`The wind is too much for ${who}!`, {
      faces: [face],
      note: 'needed 3',
    }),
  'storm-driven': () => say`The storm drives the party many leagues off its course.`,
  'wreckage-sought': ({ face, found }: { face: number; found: boolean }) =>
    withDice(
      say`No shore is within a day’s swim. ${found ? 'Wreckage bears the swimmers up.' : 'Nor is there anything to cling to.'}`,
      {
        faces: [face],
        note: 'needed 3',
      },
    ),
  'washed-ashore': ({ days }: { days: number }) =>
    say`After ${counted(days, 'day')}, the survivors reach the mainland.`,

  'range-changed': ({ yards, closing }: { yards: number; closing: boolean }) =>
    aside(say`The range ${closing ? 'closes' : 'opens'} to ${yards} yards.`),
  catapult(shot: Shot) {
    const { ship, battery, target, hit, face } = shot;
    const line = say`The ${battery} catapult of ${ship} ${hit ? 'hits' : 'misses'} ${target}.`;
    return withDice(hit ? line : aside(line), { faces: [face], note: shotNote(shot) });
  },
  'hull-struck': ({ ship, damage, faces }: Aboard & { damage: number; faces: Faces }) =>
    withDice(say`${ship} loses ${counted(damage, 'hull point')}.`, { faces, note: '' }),
  holed: ({ ship, turns }: Aboard & { turns: number }) =>
    say`${ship} is holed below the waterline, and will sink in ${counted(turns, 'turn')}!`,
  plugging: ({ ship, face, plugged }: Aboard & { face: number; plugged: boolean }) =>
    withDice(say`The crew of ${ship} ${plugged ? 'plugs' : 'cannot plug'} the hole.`, {
      faces: [face],
      note: 'needed 4',
    }),
  sunk: ({ ship, cause }: Aboard & { cause: string }) => say`${ship} goes down, lost to ${cause}!`,
  rammed: ({ ship, target }: Aboard & { target: Actor }) => say`${ship} rams ${target}!`,
  grappled: () => say`Grapples bite, and the ships grind together. Boarders away!`,
  'cutting-free': ({ ship, face, free }: Aboard & { face: number; free: boolean }) =>
    withDice(say`${ship} ${free ? 'cuts' : 'cannot cut'} herself free.`, { faces: [face], note: 'needed 4' }),
  'rowers-spent': ({ ship }: Aboard) => say`The rowers of ${ship} are exhausted.`,
  'crew-fought': ({ ship, squads, hits, felled }: Aboard & { squads: number; hits: number; felled: number }) =>
    hits > 0
      ? say`The crew of ${ship} fells ${felled}, with ${counted(hits, 'hit')} from ${counted(squads, 'squad')}.`
      : aside(say`The crew of ${ship} gains no ground.`),
  'crew-shot': ({ ship, felled }: Aboard & { squads: number; hits: number; felled: number }) =>
    felled > 0
      ? say`The crossbows of ${ship} fell ${felled} of the other crew.`
      : aside(say`The crossbows of ${ship} find no mark.`),
  'crew-struck': ({ ship, target, missile }: Aboard & { target: Actor; missile?: boolean }) =>
    missile ? say`The crossbows of ${ship} hit ${target}.` : say`The crew of ${ship} falls on ${target}.`,
  'crew-nerve': ({ ship, faces, struck }: Aboard & { faces: Faces; struck: boolean }) =>
    withDice(say`The crew of ${ship} ${struck ? 'throws down its arms' : 'fights on'}.`, { faces, note: 'for morale' }),
  leaderless: ({ ship, faces, penalty, struck }: Aboard & { faces: Faces; penalty: number; struck: boolean }) =>
    withDice(say`With her leaders beaten, ${ship} ${struck ? 'strikes her colors' : 'sheers off'}.`, {
      faces,
      note: penalty === 0 ? 'for morale' : `${signed(penalty)}, for morale`,
    }),
  'nowhere-to-run': ({ count }: { count: number }) =>
    say`With only the sea behind, ${count} ${count === 1 ? 'surrenders' : 'surrender'} instead.`,
  'ship-seized': ({ who, ship, turns }: Aboard & { who: Actor; turns: number }) =>
    say`${who} lays hold of ${ship}, and could wreck her in ${counted(turns, 'turn')}!`,
  'ship-righted': ({ who, ship }: Aboard & { who: Actor }) => say`${who} heaves, but ${ship} rights herself.`,
  'drew-clear': () => say`The range opens past catapult shot, and the fight is over.`,
  'prize-taken': ({ ship, gold }: Aboard & { gold?: number }) =>
    gold === undefined
      ? say`The party makes ${ship} its own.`
      : say`${ship} is sent into port as a prize, and puts ${amount(gold)} gp in the purse.`,

  'cannot-swim': ({ who }: { who: Actor }) => say`${who} cannot swim.`,
  swam: ({ who, face, risk }: { who: Actor; face: number; risk: number }) =>
    withDice(face > risk ? aside(say`${who} stays afloat.`) : say`${who} goes under.`, {
      faces: [face],
      note: risk < 6 ? `needed ${risk + 1}` : 'too heavily laden',
    }),
});

export type SeaEvent = EventsOf<typeof seaNarrators>;
