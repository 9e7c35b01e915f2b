import { sumOf } from '../../core/modifiers.ts';
import {
  aside,
  type DiceNote,
  heading,
  type Line,
  listedSpans,
  say,
  term,
  withDice,
  withFaces,
} from '../../core/story.ts';
import { counted, listed, signed, withArticle } from '../../core/words.ts';
import type { Trap } from './charts.ts';
import { isRoom } from './crawl/maze.ts';
import type { DeathmazeEvent } from './events.ts';
import { armName, weaponName } from './figures.ts';
import { type Chit, PARTY } from './state.ts';

type EventOf<Type> = Extract<DeathmazeEvent, { type: Type }>;

const TRAP_WORDS: Readonly<Record<Trap, string>> = {
  arrow: 'An arrow flies from the door frame.',
  'poisoned-arrow': 'A poisoned arrow flies from the door frame.',
  gas: 'Gas hisses out of the lock.',
  blast: 'The door explodes.',
  oil: 'Burning oil pours from the lintel.',
  'roll-twice': 'The door is trapped twice over.',
};

const EDICT_VERBS = { move: 'moves', add: 'adds', remove: 'removes', set: 'changes' };

const WAYS_ON: Readonly<Partial<Record<Chit['kind'], string>>> = {
  'room-one-door': 'no other way out',
  'room-opposite-doors': 'a door in the far wall',
  'room-adjacent-doors': 'a door to one side',
  'room-four-doors': 'a door in every wall',
};

function laid(kind: Chit['kind']): Line {
  if (kind === 'rubble') return say`Rubble blocks the way.`;
  if (isRoom(kind)) return say`The door opens on a room with ${WAYS_ON[kind] ?? 'two more doors'}.`;
  return aside(kind.startsWith('corner') ? say`A passage turns a corner.` : say`A passage runs straight on.`);
}

function attacked({ attacker, target, column, face, modifiers, choice, wounds }: EventOf<'attacked'>): Line {
  const bonus = sumOf(modifiers);
  const sum = bonus === 0 ? '' : `${signed(bonus)} = ${face + bonus}, `;
  const dice: DiceNote[] = [{ faces: [face], note: `${sum}${weaponName(column)} column` }];
  if (choice !== undefined) dice.unshift({ faces: [choice], note: 'for the target' });
  return withDice(
    wounds > 0 ? say`${attacker} wounds ${target} for ${wounds}.` : say`${attacker} misses ${target}.`,
    ...dice,
  );
}

function met({ monsters, wandering }: EventOf<'met'>): Line {
  const named = monsters.map(({ woundPoints, ...actor }) => [actor, ` (${woundPoints} WP)`]);
  const what = wandering ? term('wandering-monsters', 'Wandering monsters') : 'Monsters';
  return { spans: [what, ': ', ...listedSpans(named), '.'] };
}

function treasure({ bezants, potions, arm, faces }: EventOf<'treasure'>): Line {
  const finds = [
    counted(bezants, 'bezant'),
    potions > 0 ? counted(potions, 'potion') : [],
    arm ? `a ${armName(arm)}` : [],
  ];
  return withDice(say`The party finds ${listed(finds.flat())}.`, { faces, note: 'treasure table' });
}

export function narrate(event: DeathmazeEvent): Line | undefined {
  switch (event.type) {
    case 'entered':
      return say`The party goes down into the maze. Its combat is by the book; its charts are ${term('stand-ins', 'stand-ins')}, unless the scenario brings its own.`;
    case 'walked':
      return undefined;
    case 'round':
      return heading(event.turn === undefined ? 'Combat round' : `Turn ${event.turn}: combat`);
    case 'resumed':
      return heading('In the maze');
    case 'left':
      return say`The party climbs back into daylight.`;
    case 'laid':
      return laid(event.kind);
    case 'met':
      return met(event);
    case 'attacked':
      return attacked(event);
    case 'wasted':
      return aside(say`${event.figure} finds the ${term('orders', 'target')} already dead.`);
    case 'slain':
      return say`${event.figure} is dead.`;
    case 'changed':
      return aside(say`${event.figure} takes up ${withArticle(weaponName(event.weapon))}.`);
    case 'moved': {
      const line = say`${event.figure} ${term('reorganization', event.forward ? 'steps forward' : 'falls back')}.`;
      return withFaces(line, event.choice === undefined ? [] : [event.choice], 'for who moves');
    }
    case 'closed-up':
      return say`The ${event.side === PARTY ? 'party’s' : 'monsters’'} second row is now in front.`;
    case 'won':
      return say`The fight is won: ${event.each} ${term('experience', 'experience')} each (${event.woundPoints} wound points × 6 ÷ ${event.survivors}).`;
    case 'disarming': {
      const verb = event.face <= event.needed ? 'disarms' : 'fails to disarm';
      return withFaces(
        say`${event.figure} ${verb} a ${term('traps', 'trap')}.`,
        [event.face],
        `needed ${event.needed} or less`,
      );
    }
    case 'trap':
      return withFaces(say`${TRAP_WORDS[event.trap]}`, [event.face], 'traps table');
    case 'hurt':
      return withFaces(
        say`${event.figure} ${event.wounds > 0 ? `takes ${counted(event.wounds, 'wound')}` : 'is unhurt'}.`,
        event.faces,
      );
    case 'healed':
      return withFaces(
        say`${event.figure} drinks a potion, which heals ${counted(event.wounds, 'wound')}.`,
        event.faces,
      );
    case 'treasure':
      return treasure(event);
    case 'took':
      return say`${event.figure} takes the ${armName(event.arm)}.`;
    case 'trained': {
      const gain = event.weapon
        ? `${signed(event.value)} with the ${weaponName(event.weapon)}`
        : `${event.value} wound points`;
      return say`${event.figure} trains, and now has ${gain}.`;
    }
    case 'overruled':
      return say`The referee ${EDICT_VERBS[event.how]} ${event.figure}${event.change ? `: ${event.change}` : ''}.`;
  }
}
