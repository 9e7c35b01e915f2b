/** Whom a weapon, a potion or a sword's purpose is meant for. */
import { type Creature, levelIn } from '../../model/creature.ts';
import { has } from '../../model/effect.ts';

type Test = (creature: Creature) => boolean;
const typed =
  (...wanted: string[]): Test =>
  ({ types }) =>
    wanted.some((type) => types.includes(type));
const kinds =
  (...wanted: string[]): Test =>
  ({ kind }) =>
    wanted.includes(kind);
const classed =
  (classId: 'fighter' | 'cleric' | 'magic-user'): Test =>
  (creature) =>
    levelIn(creature, classId) > 0;

const QUARRY: Readonly<Record<string, Test>> = {
  'goblins and hobgoblins': kinds('goblin', 'hobgoblin'),
  'kobolds and lizard men': kinds('kobold', 'lizardman'),
  'orcs and gnolls': kinds('orc', 'gnoll'),
  men: (creature) => creature.kind === 'human' || typed('man')(creature),
  elves: kinds('elf'),
  dwarfs: kinds('dwarf'),
  halflings: kinds('halfling'),
  'man-types': typed('man-type'),
  lycanthropes: typed('lycanthrope', 'shape-shifter'),
  enchanted: (creature) =>
    classed('magic-user')(creature) || (creature.careers.length === 0 && creature.casting !== undefined),
  giants: typed('giant'),
  golems: typed('golem'),
  regenerating: (creature) =>
    typed('regenerating')(creature) || classed('cleric')(creature) || has(creature, 'regenerates'),
  dragons: typed('dragon'),
  elementals: typed('elemental'),
  undead: typed('undead'),
  gothrogs: kinds('gothrog'),
  'magic-users': classed('magic-user'),
  fighters: classed('fighter'),
  clerics: classed('cleric'),
  // The game has no dynasties, so the house is taken to be the robber barons and their men.
  'an ignoble house': kinds('bandit', 'brigand', 'pirate', 'buccaneer'),
};

/** Any other quarry is one sort of dragon or giant, such as "red dragons". */
export function isQuarry(creature: Creature, quarry: string): boolean {
  return QUARRY[quarry]?.(creature) ?? creature.kind.endsWith(quarry.slice(0, -1).replace(' ', '-'));
}
