/** From a written figure to its sheet and gear. */
import { must } from '../../../core/errors.ts';
import type { Monster, Race, Tables } from '../edition.ts';
import type { Gear } from '../gear.ts';
import type { Figure, Sheet } from '../state.ts';
import { withBody } from './body.ts';
import type { ArenaFigureDocument } from './figure-document.ts';

export type Outfit = Pick<Figure, 'sheet' | 'ready' | 'slung'>;

const HUMAN_MA = 10;
const FIGHTER_IQ = 8;

export function raceOf(tables: Tables, document: ArenaFigureDocument): Race {
  return must(tables.races.find(({ id }) => id === document.race) ?? tables.races[0], 'a race');
}

export function monsterOf(tables: Tables, document: ArenaFigureDocument): Monster | undefined {
  return tables.monsters.find(({ id }) => id === document.monster);
}

function sheetOf(tables: Tables, document: ArenaFigureDocument): Sheet {
  const race = raceOf(tables, document);
  const monster = monsterOf(tables, document);
  const armor = tables.armor.find(({ id }) => id === document.armor) ?? null;
  const unnamed = document.race ? race.name : 'Fighter';
  return {
    name: document.name ?? monster?.name ?? unnamed,
    kind: monster?.id ?? race.id,
    icon: document.icon ?? null,
    st: document.st ?? monster?.st ?? race.leastSt,
    dx: document.dx ?? monster?.dx ?? race.leastDx,
    iq: document.iq ?? monster?.iq ?? FIGHTER_IQ,
    ma: monster
      ? Math.min(monster.ma, armor?.ma ?? Infinity)
      : (race.ma?.[armor?.id ?? 'none'] ?? armor?.ma ?? HUMAN_MA),
    flyingMa: 0,
    size: 1,
    armor,
    hide: 0,
    natural: null,
    fists: null,
    usesGear: !monster,
    elusive: 0,
    sidesAreFront: false,
    throwing: 0,
    quickThrow: false,
    ...(monster ?? race).traits,
  };
}

export function outfitOf(tables: Tables, document: ArenaFigureDocument): Outfit {
  const usual = sheetOf(tables, document);
  const sheet = document.monster ? withBody(usual, document) : usual;
  const isRearmed = sheet.natural !== null && usual.natural === null;
  const ownArms = (!isRearmed && monsterOf(tables, document)?.arms?.(sheet.st)) || [];
  const othersArms = tables.monsters.flatMap((monster) => monster.arms?.(monster.st) ?? []);
  const known = [...ownArms, ...tables.weapons, ...tables.shields, ...othersArms];
  const gear = (ids: readonly string[]): Gear[] => ids.flatMap((id) => known.find((item) => item.id === id) ?? []);
  return { sheet, ready: document.ready ? gear(document.ready) : ownArms, slung: gear(document.slung ?? []) };
}
