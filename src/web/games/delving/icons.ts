import ant from '~icons/ant';
import bat from '~icons/bat';
import bearHead from '~icons/bear-head';
import boar from '~icons/boar';
import bowman from '~icons/bowman';
import centaur from '~icons/centaur';
import centipede from '~icons/centipede';
import crab from '~icons/crab';
import cultist from '~icons/cultist';
import dinosaurRex from '~icons/dinosaur-rex';
import djinn from '~icons/djinn';
import donkey from '~icons/donkey';
import dragonHead from '~icons/dragon-head';
import dwarfFace from '~icons/dwarf-face';
import eagleHead from '~icons/eagle-head';
import fairy from '~icons/fairy';
import frog from '~icons/frog';
import gargoyle from '~icons/gargoyle';
import ghost from '~icons/ghost';
import giant from '~icons/giant';
import giantSquid from '~icons/giant-squid';
import goblinHead from '~icons/goblin-head';
import gorilla from '~icons/gorilla';
import griffinSymbol from '~icons/griffin-symbol';
import guards from '~icons/guards';
import holySymbol from '~icons/holy-symbol';
import hood from '~icons/hood';
import horseHead from '~icons/horse-head';
import leechingWorm from '~icons/leeching-worm';
import lion from '~icons/lion';
import lizardman from '~icons/lizardman';
import mammoth from '~icons/mammoth';
import medusaHead from '~icons/medusa-head';
import mermaid from '~icons/mermaid';
import minotaur from '~icons/minotaur';
import monsterGrasp from '~icons/monster-grasp';
import mummyHead from '~icons/mummy-head';
import ogre from '~icons/ogre';
import orcHead from '~icons/orc-head';
import pegasus from '~icons/pegasus';
import piranha from '~icons/piranha';
import pirateCaptain from '~icons/pirate-captain';
import pterodactylus from '~icons/pterodactylus';
import rat from '~icons/rat';
import robotGolem from '~icons/robot-golem';
import rockGolem from '~icons/rock-golem';
import scarabBeetle from '~icons/scarab-beetle';
import scorpion from '~icons/scorpion';
import seaSerpent from '~icons/sea-serpent';
import seaTurtle from '~icons/sea-turtle';
import shamblingZombie from '~icons/shambling-zombie';
import sharkFin from '~icons/shark-fin';
import sittingDog from '~icons/sitting-dog';
import skeleton from '~icons/skeleton';
import slime from '~icons/slime';
import snake from '~icons/snake';
import spermWhale from '~icons/sperm-whale';
import spiderAlt from '~icons/spider-alt';
import swordman from '~icons/swordman';
import troll from '~icons/troll';
import vampireDracula from '~icons/vampire-dracula';
import wizardFace from '~icons/wizard-face';
import wolfHead from '~icons/wolf-head';
import womanElfFace from '~icons/woman-elf-face';
import zeppelin from '~icons/zeppelin';
import type { ClassId, Creature } from '../../../games/delving/index.ts';

const BY_CLASS: Readonly<Record<ClassId, string>> = {
  fighter: swordman,
  cleric: holySymbol,
  'magic-user': wizardFace,
  thief: hood,
};

const FIGHTERS: Readonly<Record<string, string>> = { dwarf: dwarfFace, elf: womanElfFace, halfling: bowman };

const BY_KIND: readonly (readonly [RegExp, string])[] = [
  [/air-ship/, zeppelin],
  [/griffon|hippogriff/, griffinSymbol],
  [/pegasus/, pegasus],
  [/pterodactyl/, pterodactylus],
  [/sea-serpent|mosasaur/, seaSerpent],
  [/leviathan/, spermWhale],
  [/turtle/, seaTurtle],
  [/fish/, piranha],
  [/merman|nixie/, mermaid],
  [/pirate|buccaneer/, pirateCaptain],
  [/\bant\b/, ant],
  [/bear/, bearHead],
  [/boar/, boar],
  [/centaur/, centaur],
  [/crab/, crab],
  [/zealot|dervish/, cultist],
  [/saur|triceratops|deinonychus/, dinosaurRex],
  [/djinni|efreeti/, djinn],
  [/griff|\broc\b|pterodactyl/, eagleHead],
  [/pixie|nixie|dryad/, fairy],
  [/toad|frog/, frog],
  [/gargoyle/, gargoyle],
  [/\bape\b/, gorilla],
  [/leech|worm/, leechingWorm],
  [/lion|tiger|manticora|chimera/, lion],
  [/mammoth|mastodon|rhinoceros|titanothere/, mammoth],
  [/medusa/, medusaHead],
  [/mummy/, mummyHead],
  [/robot|cyborg|android/, robotGolem],
  [/scorpion/, scorpion],
  [/vampire/, vampireDracula],
  [/fish|leviathan/, sharkFin],
  [/squid|octopus|kraken/, giantSquid],
  [/horse|destrier|pegasus|unicorn/, horseHead],
  [/goblin|kobold|gnoll/, goblinHead],
  [/orc/, orcHead],
  [/ogre/, ogre],
  [/troll/, troll],
  [/skeleton/, skeleton],
  [/zombie|ghoul|wight/, shamblingZombie],
  [/wraith|spect|shadow/, ghost],
  [/dragon|wyvern|hydra/, dragonHead],
  [/wolf/, wolfHead],
  [/dog|hound/, sittingDog],
  [/mule/, donkey],
  [/\brats?\b/, rat],
  [/\bbats?\b/, bat],
  [/spider/, spiderAlt],
  [/snake|serpent/, snake],
  [/centipede/, centipede],
  [/beetle/, scarabBeetle],
  [/slime|ooze|jelly|pudding|mold|cube/, slime],
  [/lizard|croc/, lizardman],
  [/minotaur/, minotaur],
  [/golem|elemental|statue/, rockGolem],
  [/^giant$|-giant$|^giant-(hill|stone|frost|fire|cloud|storm)/, giant],
  [/dwarf|gnome/, dwarfFace],
  [/^elf/, womanElfFace],
];

export function iconOf({ careers: [career], kind, types }: Pick<Creature, 'careers' | 'kind' | 'types'>): string {
  if (career?.class === 'fighter' && Object.hasOwn(FIGHTERS, kind)) return FIGHTERS[kind] ?? swordman;
  if (career) return BY_CLASS[career.class];
  return BY_KIND.find(([pattern]) => pattern.test(kind))?.[1] ?? (types.includes('man-type') ? guards : monsterGrasp);
}
