import barbarian from '~icons/barbarian';
import barbute from '~icons/barbute';
import battleAxe from '~icons/battle-axe';
import bearHead from '~icons/bear-head';
import blackKnightHelm from '~icons/black-knight-helm';
import bowArrow from '~icons/bow-arrow';
import bowman from '~icons/bowman';
import broadsword from '~icons/broadsword';
import caveman from '~icons/caveman';
import centurionHelmet from '~icons/centurion-helmet';
import cowled from '~icons/cowled';
import crossbow from '~icons/crossbow';
import daemonSkull from '~icons/daemon-skull';
import dragonHead from '~icons/dragon-head';
import dwarfFace from '~icons/dwarf-face';
import emerald from '~icons/emerald';
import flangedMace from '~icons/flanged-mace';
import gargoyle from '~icons/gargoyle';
import giant from '~icons/giant';
import goblinHead from '~icons/goblin-head';
import halberd from '~icons/halberd';
import hood from '~icons/hood';
import hoodedAssassin from '~icons/hooded-assassin';
import hornedHelm from '~icons/horned-helm';
import lion from '~icons/lion';
import lizardman from '~icons/lizardman';
import octopus from '~icons/octopus';
import ogre from '~icons/ogre';
import orcHead from '~icons/orc-head';
import pikeman from '~icons/pikeman';
import plainDagger from '~icons/plain-dagger';
import roundShield from '~icons/round-shield';
import scorpion from '~icons/scorpion';
import sling from '~icons/sling';
import snake from '~icons/snake';
import spartan from '~icons/spartan';
import spartanHelmet from '~icons/spartan-helmet';
import spearHook from '~icons/spear-hook';
import swordman from '~icons/swordman';
import swordwoman from '~icons/swordwoman';
import troll from '~icons/troll';
import vikingHead from '~icons/viking-head';
import visoredHelm from '~icons/visored-helm';
import warhammer from '~icons/warhammer';
import warlockHood from '~icons/warlock-hood';
import witchFace from '~icons/witch-face';
import wizardFace from '~icons/wizard-face';
import wizardStaff from '~icons/wizard-staff';
import wolfHead from '~icons/wolf-head';
import womanElfFace from '~icons/woman-elf-face';
import woodClub from '~icons/wood-club';
import wyvern from '~icons/wyvern';

import type { Figure } from '../../../games/arena/state.ts';

export interface Portrait {
  /** What a figure's `icon` field holds. */
  readonly id: string;
  readonly name: string;
  readonly path: string;
}

export const portraits: readonly Portrait[] = [
  { id: 'spartan-helmet', name: 'Spartan helm', path: spartanHelmet },
  { id: 'centurion-helmet', name: 'Centurion', path: centurionHelmet },
  { id: 'viking-head', name: 'Viking', path: vikingHead },
  { id: 'barbarian', name: 'Barbarian', path: barbarian },
  { id: 'swordman', name: 'Swordsman', path: swordman },
  { id: 'swordwoman', name: 'Swordswoman', path: swordwoman },
  { id: 'spartan', name: 'Hoplite', path: spartan },
  { id: 'pikeman', name: 'Pikeman', path: pikeman },
  { id: 'bowman', name: 'Archer', path: bowman },
  { id: 'visored-helm', name: 'Knight', path: visoredHelm },
  { id: 'black-knight-helm', name: 'Black knight', path: blackKnightHelm },
  { id: 'barbute', name: 'Man-at-arms', path: barbute },
  { id: 'horned-helm', name: 'Horned helm', path: hornedHelm },
  { id: 'hooded-assassin', name: 'Cutthroat', path: hoodedAssassin },
  { id: 'cowled', name: 'Cowled stranger', path: cowled },
  { id: 'caveman', name: 'Wild man', path: caveman },
  { id: 'woman-elf-face', name: 'Elf', path: womanElfFace },
  { id: 'dwarf-face', name: 'Dwarf', path: dwarfFace },
  { id: 'hood', name: 'Halfling', path: hood },
  { id: 'orc-head', name: 'Orc', path: orcHead },
  { id: 'goblin-head', name: 'Goblin', path: goblinHead },
  { id: 'troll', name: 'Troll', path: troll },
  { id: 'ogre', name: 'Ogre', path: ogre },
  { id: 'wizard-face', name: 'Wizard', path: wizardFace },
  { id: 'witch-face', name: 'Witch', path: witchFace },
  { id: 'warlock-hood', name: 'Warlock', path: warlockHood },
  { id: 'wolf-head', name: 'Wolf', path: wolfHead },
  { id: 'bear-head', name: 'Bear', path: bearHead },
  { id: 'snake', name: 'Snake', path: snake },
  { id: 'gargoyle', name: 'Gargoyle', path: gargoyle },
  { id: 'giant', name: 'Giant', path: giant },
  { id: 'dragon-head', name: 'Dragon', path: dragonHead },
];

/** What an icon is chosen from. A figure in a scenario file has this shape. Names match in any spelling. */
export interface Looks {
  readonly icon?: string;
  readonly monster?: string;
  readonly race?: string;
  readonly armor?: string;
  readonly ready?: readonly string[];
  readonly spells?: readonly unknown[];
}

/** The first pattern that matches wins. */
type IconTable = readonly (readonly [RegExp, string])[];

const BY_KIND: IconTable = [
  [/wolf/i, wolfHead],
  [/bear/i, bearHead],
  [/snake/i, snake],
  [/gargoyle/i, gargoyle],
  [/dragon/i, dragonHead],
  [/demon/i, daemonSkull],
  [/lion/i, lion],
  [/octopus/i, octopus],
  [/reptile/i, lizardman],
  [/scorpion/i, scorpion],
  [/wyvern/i, wyvern],
  [/giant/i, giant],
  [/troll/i, troll],
  [/ogre/i, ogre],
  [/myrmidon/i, spartan],
  [/elf/i, womanElfFace],
  [/dwarf/i, dwarfFace],
  [/halfling|hobbit/i, hood],
  [/orc/i, orcHead],
  [/goblin/i, goblinHead],
];

const BY_GEAR: IconTable = [
  [/staff/i, wizardFace],
  [/bow|sling/i, bowman],
  [/spear|halberd|pike|javelin/i, pikeman],
  [/plate/i, visoredHelm],
  [/chain/i, spartanHelmet],
  [/two.handed|battle.?ax/i, barbarian],
  [/ax/i, vikingHead],
  [/club/i, caveman],
  [/shield/i, centurionHelmet],
  [/dagger|rapier/i, hoodedAssassin],
];

const ITEMS: IconTable = [
  [/gem/i, emerald],
  [/shield/i, roundShield],
  [/crossbow/i, crossbow],
  [/bow/i, bowArrow],
  [/sling|rock/i, sling],
  [/halberd|pike/i, halberd],
  [/spear|javelin/i, spearHook],
  [/ax|hatchet|pick/i, battleAxe],
  [/mace|morningstar/i, flangedMace],
  [/hammer/i, warhammer],
  [/club/i, woodClub],
  [/dagger|gauche/i, plainDagger],
  [/staff/i, wizardStaff],
];

function lookUp(table: IconTable, text: string): string | undefined {
  return table.find(([pattern]) => pattern.test(text))?.[1];
}

/** The path data of a figure's chosen portrait, or else of one that suits its kind, race and gear. */
export function figureIcon({ icon, monster, race, armor, ready = [], spells = [] }: Looks): string {
  return (
    portraits.find(({ id }) => id === icon)?.path ??
    lookUp(BY_KIND, monster ?? race ?? '') ??
    (spells.length > 0 ? wizardFace : undefined) ??
    lookUp(BY_GEAR, [...ready, armor].join(' ')) ??
    swordman
  );
}

/** The path data for a weapon or a shield. */
export function itemIcon(id: string): string {
  return lookUp(ITEMS, id) ?? broadsword;
}

const firstIcons = new WeakMap<Figure['sheet'], string>();

/** The icon of a figure in play. It is chosen at first sight, so that losing a weapon does not change it. */
export function iconOf({ sheet, ready }: Pick<Figure, 'sheet' | 'ready'>): string {
  const looks = {
    icon: sheet.icon ?? undefined,
    race: sheet.kind,
    armor: sheet.armor?.id,
    spells: sheet.spells && ['any'],
  };
  const icon = firstIcons.get(sheet) ?? figureIcon({ ...looks, ready: ready.map(({ id }) => id) });
  firstIcons.set(sheet, icon);
  return icon;
}
