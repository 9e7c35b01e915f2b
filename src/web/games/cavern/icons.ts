import archer from '~icons/archer';
import bandit from '~icons/bandit';
import barbarian from '~icons/barbarian';
import bat from '~icons/bat';
import bearHead from '~icons/bear-head';
import crownedSkull from '~icons/crowned-skull';
import cyclops from '~icons/cyclops';
import direwolf from '~icons/direwolf';
import dragonHead from '~icons/dragon-head';
import frog from '~icons/frog';
import giant from '~icons/giant';
import goblinHead from '~icons/goblin-head';
import halfDead from '~icons/half-dead';
import holySymbol from '~icons/holy-symbol';
import hoodedAssassin from '~icons/hooded-assassin';
import hydra from '~icons/hydra';
import leechingWorm from '~icons/leeching-worm';
import lion from '~icons/lion';
import minotaur from '~icons/minotaur';
import monsterGrasp from '~icons/monster-grasp';
import ogre from '~icons/ogre';
import orcHead from '~icons/orc-head';
import person from '~icons/person';
import pointyHat from '~icons/pointy-hat';
import rat from '~icons/rat';
import shamblingZombie from '~icons/shambling-zombie';
import skeleton from '~icons/skeleton';
import slime from '~icons/slime';
import snake from '~icons/snake';
import spectre from '~icons/spectre';
import spiderAlt from '~icons/spider-alt';
import troll from '~icons/troll';
import vampireDracula from '~icons/vampire-dracula';
import visoredHelm from '~icons/visored-helm';
import warlockHood from '~icons/warlock-hood';
import wolfHead from '~icons/wolf-head';
import type { Sheet } from '../../../games/cavern/state.ts';

const BY_CLASS: Readonly<Record<string, string>> = {
  barbarian: barbarian,
  cleric: holySymbol,
  knight: visoredHelm,
  mage: pointyHat,
  ranger: archer,
  thief: hoodedAssassin,
};

/** The first whose word is in a creature's id, so a giant spider is a spider and a goblin mage a mage. */
const BY_WORD: readonly (readonly [RegExp, string])[] = [
  [/\bdrake\b/, dragonHead],
  [/\bhydra\b/, hydra],
  [/\bmanticore\b/, lion],
  [/\bminotaur\b/, minotaur],
  [/\bcyclops\b/, cyclops],
  [/\bbear\b/, bearHead],
  [/\bdire-wolf\b/, direwolf],
  [/\bwolf\b/, wolfHead],
  [/\bserpent\b/, snake],
  [/\b(toad|frog)\b/, frog],
  [/\bspider\b/, spiderAlt],
  [/\b(slime|ooze)\b/, slime],
  [/\bbat\b/, bat],
  [/\brat\b/, rat],
  [/\b(slug|leech)\b/, leechingWorm],
  [/\b(liche|skeleton-lord)\b/, crownedSkull],
  [/\bvampire\b/, vampireDracula],
  [/\b(spectre|wraith)\b/, spectre],
  [/\bzombie\b/, shamblingZombie],
  [/\b(ghoul|wight)\b/, halfDead],
  [/\bskeleton\b/, skeleton],
  [/\b(mage|archimage|acolyte|necromancer)\b/, warlockHood],
  [/\bogre\b/, ogre],
  [/\btroll\b/, troll],
  [/\bbrigand\b/, bandit],
  [/\borc\b/, orcHead],
  [/\bgoblin\b/, goblinHead],
  [/\bgiant\b/, giant],
];

export const classIcon = (id: string): string => BY_CLASS[id] ?? person;

export const creatureIcon = (id: string): string => BY_WORD.find(([word]) => word.test(id))?.[1] ?? monsterGrasp;

export const sheetIcon = ({ hero, kind }: Sheet): string => (hero ? classIcon(kind) : creatureIcon(kind));
