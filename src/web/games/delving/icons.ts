import bat from '~icons/bat';
import centipede from '~icons/centipede';
import donkey from '~icons/donkey';
import dragonHead from '~icons/dragon-head';
import dwarfFace from '~icons/dwarf-face';
import ghost from '~icons/ghost';
import giant from '~icons/giant';
import goblinHead from '~icons/goblin-head';
import guards from '~icons/guards';
import holySymbol from '~icons/holy-symbol';
import hood from '~icons/hood';
import lizardman from '~icons/lizardman';
import minotaur from '~icons/minotaur';
import monsterGrasp from '~icons/monster-grasp';
import ogre from '~icons/ogre';
import orcHead from '~icons/orc-head';
import rat from '~icons/rat';
import rockGolem from '~icons/rock-golem';
import scarabBeetle from '~icons/scarab-beetle';
import shamblingZombie from '~icons/shambling-zombie';
import sittingDog from '~icons/sitting-dog';
import skeleton from '~icons/skeleton';
import slime from '~icons/slime';
import snake from '~icons/snake';
import spiderAlt from '~icons/spider-alt';
import swordman from '~icons/swordman';
import troll from '~icons/troll';
import wizardFace from '~icons/wizard-face';
import wolfHead from '~icons/wolf-head';
import womanElfFace from '~icons/woman-elf-face';
import type { ClassId, Creature } from '../../../games/delving/index.ts';

const BY_CLASS: Readonly<Record<ClassId, string>> = {
  fighter: swordman,
  cleric: holySymbol,
  'magic-user': wizardFace,
  thief: hood,
};

const BY_KIND: readonly (readonly [RegExp, string])[] = [
  [/goblin|kobold|gnoll/, goblinHead],
  [/orc/, orcHead],
  [/ogre/, ogre],
  [/troll/, troll],
  [/skeleton/, skeleton],
  [/zombie|ghoul|wight|mummy/, shamblingZombie],
  [/wraith|spect|shadow|vampire/, ghost],
  [/dragon|wyvern|hydra/, dragonHead],
  [/wolf/, wolfHead],
  [/dog|hound/, sittingDog],
  [/mule|horse/, donkey],
  [/\brats?\b/, rat],
  [/\bbats?\b/, bat],
  [/spider/, spiderAlt],
  [/snake|serpent|worm/, snake],
  [/centipede/, centipede],
  [/beetle|\bants?\b|scorpion/, scarabBeetle],
  [/slime|ooze|jelly|pudding|mold|cube/, slime],
  [/lizard|croc/, lizardman],
  [/minotaur/, minotaur],
  [/golem|elemental|statue/, rockGolem],
  [/^giant$|-giant$|^giant-(hill|stone|frost|fire|cloud|storm)/, giant],
  [/dwarf|gnome/, dwarfFace],
  [/^elf/, womanElfFace],
];

export function iconOf({ careers: [career], kind, types }: Pick<Creature, 'careers' | 'kind' | 'types'>): string {
  if (career) return BY_CLASS[career.class];
  return BY_KIND.find(([pattern]) => pattern.test(kind))?.[1] ?? (types.includes('man-type') ? guards : monsterGrasp);
}
