import ant from '~icons/ant';
import barbute from '~icons/barbute';
import bat from '~icons/bat';
import blackKnightHelm from '~icons/black-knight-helm';
import bowman from '~icons/bowman';
import crocJaws from '~icons/croc-jaws';
import daemonSkull from '~icons/daemon-skull';
import dwarfFace from '~icons/dwarf-face';
import gargoyle from '~icons/gargoyle';
import goblinHead from '~icons/goblin-head';
import hood from '~icons/hood';
import hound from '~icons/hound';
import imp from '~icons/imp';
import longLeggedSpider from '~icons/long-legged-spider';
import medusaHead from '~icons/medusa-head';
import mummyHead from '~icons/mummy-head';
import ogre from '~icons/ogre';
import orcHead from '~icons/orc-head';
import robber from '~icons/robber';
import skeleton from '~icons/skeleton';
import troll from '~icons/troll';
import vampireDracula from '~icons/vampire-dracula';
import vikingHelmet from '~icons/viking-helmet';
import warlockHood from '~icons/warlock-hood';
import werewolf from '~icons/werewolf';
import womanElfFace from '~icons/woman-elf-face';
import type { Weapon } from '../../../games/deathmaze/charts.ts';
import { type Figure, isAdventurer } from '../../../games/deathmaze/figures.ts';

const MONSTER_ICONS = new Map(
  Object.entries({
    alligator: crocJaws,
    cronk: imp,
    'evil-hero': blackKnightHelm,
    'evil-thief': robber,
    'evil-wizard': warlockHood,
    gargoyle,
    'giant-ant': ant,
    'giant-spider': longLeggedSpider,
    goblin: goblinHead,
    hellhound: hound,
    medusa: medusaHead,
    mummy: mummyHead,
    ogre,
    orc: orcHead,
    skeleton,
    troll,
    vampire: vampireDracula,
    'vampire-bat': bat,
    werewolf,
  }),
);

const BY_WEAPON: Readonly<Record<Weapon, string>> = {
  sword: barbute,
  ax: vikingHelmet,
  hammer: dwarfFace,
  dagger: hood,
  bow: bowman,
  'throwing-dagger': womanElfFace,
};

export function monsterIcon(kind: string): string {
  return MONSTER_ICONS.get(kind) ?? daemonSkull;
}

/** An adventurer is known by its trade, or by the weapon that it is best with. */
export function iconOf(figure: Figure): string {
  if (!isAdventurer(figure)) return monsterIcon(figure.kind);
  const [best] = Object.entries(figure.skills).sort(([, one], [, other]) => other - one);
  return figure.thief ? hood : BY_WEAPON[(best?.[0] ?? 'sword') as Weapon];
}
