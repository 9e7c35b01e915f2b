/** `gen character`, `gen encounter` and `gen dungeon`. */
import type { Random } from '../../../core/dice/dice.ts';
import type { Generated, Generator } from '../../../core/generator.ts';
import { capitalized, signed } from '../../../core/words.ts';
import { mapText, pointOf, roomAt, toDocument } from '../../../dungeon/index.ts';
import { saveNeeded, titleOf } from '../characters/classes.ts';
import { armorClassOf, speedOf } from '../characters/gear.ts';
import { outfit, rollCharacter } from '../characters/roll.ts';
import { HIGHEST_LEVEL } from '../data/classes.ts';
import { rollEntry } from '../data/encounters.ts';
import { featureKind } from '../data/features.ts';
import { THEMES } from '../data/themes.ts';
import { TRAPS } from '../data/traps.ts';
import { generateLevel } from '../dungeon/generate.ts';
import { writtenPlace } from '../dungeon/keying.ts';
import type { Cache, Keyed, Level, Trap } from '../dungeon/level.ts';
import { reactionFor } from '../encounter/reaction.ts';
import { ABILITIES, CLASSES, type Creature, SAVES } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { type Band, musterBand, rollBand } from '../monsters/bands.ts';
import { hoardText, stackName } from '../party/haul.ts';
import { documentOf } from '../setup/fates.ts';

const DUNGEON_LEVELS = [1, 20] as const;
const revealed = (item: Item): Item => ({ ...item, known: true });

function inWords(json: unknown, title: string, lines: readonly string[]): Generated {
  return {
    json,
    text: () => [title, ...lines.map((line) => `  ${line}`)],
    markdown: () => [`## ${title}`, '', ...lines.map((line) => `- ${line}`)].join('\n'),
  };
}

export function statLine(creature: Creature): string {
  const { dice, plus } = creature.hitDice;
  return `AC ${armorClassOf(creature)}, MV ${speedOf(creature)}", HD ${dice === 0.5 ? '½' : dice}${plus === 0 ? '' : signed(plus)}`;
}

const character: Generator = {
  levels: [1, HIGHEST_LEVEL],
  types: CLASSES,
  generate(random, { level, type }) {
    const hero = rollCharacter(random, { level, among: CLASSES.filter((id) => id === (type ?? id)) });
    const gold = outfit(hero, 10 * random.roll(3, 6).total * (level ?? 1));
    const saves = Object.fromEntries(SAVES.map((save) => [save, saveNeeded(hero, save)]));
    const { abilities, languages, casting } = hero;
    const figure = documentOf(hero);
    const json = {
      ...figure,
      abilities,
      armorClass: armorClassOf(hero),
      move: speedOf(hero),
      saves,
      languages,
      spells: casting?.memorized ?? [],
      gold,
      figure,
    };
    return inWords(json, `${hero.name}, ${hero.alignment} ${titleOf(hero)}`, [
      ABILITIES.map((ability) => `${capitalized(ability.slice(0, 3))} ${abilities?.[ability]}`).join(', '),
      `${statLine(hero)}, hp ${hero.maxHp}`,
      `Saves: ${SAVES.map((save) => `${save} ${saves[save]}`).join(', ')}`,
      `Languages: ${languages.join(', ')}`,
      ...(casting?.memorized.length ? [`Spells: ${casting.memorized.join(', ').replaceAll('-', ' ')}`] : []),
      `Carries: ${[...hero.items.map(stackName), `${gold} gp`].join(', ')}`,
    ]);
  },
};

export interface Troop {
  readonly monster: string;
  readonly name: string;
  readonly stats: string;
  /** One for each of them. */
  readonly hp: number[];
}

/** A band with its hit points rolled, like with like. */
export function troopsOf(random: Random, band: Band): Troop[] {
  const troops = new Map<string, Troop>();
  for (const creature of musterBand(random, band)) {
    const name = creature.careers.length > 0 ? capitalized(titleOf(creature)) : creature.name.replace(/ \d+$/, '');
    const stats = statLine(creature);
    const troop = troops.get(name + stats) ?? { monster: creature.kind, name, stats, hp: [] };
    troop.hp.push(creature.maxHp);
    troops.set(name + stats, troop);
  }
  return [...troops.values()];
}

const troopText = ({ name, stats, hp }: Troop): string => `${hp.length} × ${name} [${stats}; hp ${hp.join(', ')}]`;

const encounter: Generator = {
  levels: DUNGEON_LEVELS,
  generate(random, { level = 1 }) {
    const band = rollBand(random, rollEntry(random, level), { depth: level });
    const troops = troopsOf(random, band);
    const surprised = ['party', 'monsters'].filter(() => random.between(1, 6) >= 5);
    const feet = 10 * random.roll(surprised.length > 0 ? 1 : 2, 6).total;
    const reaction = reactionFor(random.roll(2, 6).total);
    const lairNearby = random.between(1, 100) <= band.lairNearby;
    const json = {
      level,
      monster: band.monster,
      name: band.name,
      count: band.count,
      troops,
      surprised,
      feet,
      reaction,
      lairNearby,
    };
    return inWords(json, `${capitalized(band.name)}, on level ${level}`, [
      ...troops.map(troopText),
      `${feet} feet away; surprised: ${surprised.join(' and ') || 'nobody'}; unadjusted reaction: ${reaction}.`,
      ...(lairNearby ? ['Their lair is nearby.'] : []),
    ]);
  },
};

const trapText = ({ kind, form }: Trap): string => `${TRAPS[kind].name}: ${TRAPS[kind].forms[form]}`;

function cacheText({ hoard, hidden, trap }: Cache): string {
  const contents = hoardText({ ...hoard, items: hoard.items.map(revealed), maps: hoard.maps.map(revealed) });
  return `${contents}${hidden ? `, ${hidden}` : ''}${trap ? `, in a trapped strongbox (${trapText(trap).toLowerCase()})` : ''}`;
}

export interface KeyEntry extends Pick<Keyed, 'key' | 'name' | 'description' | 'clues'> {
  readonly setPiece: boolean;
  readonly monsters: readonly Troop[];
  readonly traps: readonly string[];
  readonly treasure: readonly string[];
  readonly feature?: { readonly at: readonly number[]; readonly text: string };
}

/** A level's key, as a referee would write it out. */
export function keyOf(random: Random, level: Level): KeyEntry[] {
  return level.map.rooms.flatMap((room) => {
    const keyed = level.rooms[room.key];
    if (!keyed) return [];
    const { key, name, description, clues, occupants, feature, setPiece = false } = keyed;
    const inside = ({ at }: { at: number }): boolean => roomAt(level.map, at) === room;
    const kind = feature && featureKind(feature.kind);
    const [effect, story] = kind?.outcomes[feature?.outcome ?? 0] ?? [];
    return {
      ...{ key, name, description, clues, setPiece },
      monsters: occupants ? troopsOf(random, occupants.band) : [],
      traps: level.traps.filter(inside).map(trapText),
      treasure: level.caches.filter(inside).map(cacheText),
      feature: feature && kind && { at: pointOf(feature.at), text: `${kind.look} ${kind.verb}: ${story} (${effect})` },
    };
  });
}

function entryLines({ monsters, traps, treasure, feature }: KeyEntry): string[] {
  return [
    ...monsters.map((troop) => `Monsters: ${troopText(troop)}`),
    ...traps.map((trap) => `Trap: ${trap}`),
    ...treasure.map((hoard) => `Treasure: ${hoard}`),
    ...(feature ? [feature.text] : []),
  ];
}

const dungeon: Generator = {
  levels: DUNGEON_LEVELS,
  types: THEMES.map(({ id }) => id),
  generate(random, { level: depth = 1, type }) {
    const level = generateLevel(
      random,
      depth,
      { name: '' },
      THEMES.find(({ id }) => id === type),
    );
    const rooms = keyOf(random, level);
    const { name, theme, rivals, map } = level;
    const title = `Level ${depth}: ${name}`;
    const prose = (room: KeyEntry): string => [room.description, ...room.clues].join(' ');
    const sides = [{ name: 'The party' }, { name: 'The referee' }];
    const place = { dungeon: name, ...writtenPlace(level) };
    const scenario = { format: 1, game: 'delving', title: name, place, sides };
    return {
      json: { level: depth, name, theme, rivals, map: toDocument(map), rooms, scenario },
      text: () => [
        title,
        ...mapText(map),
        ...rooms.flatMap((room) => [
          `${room.key}. ${room.name}. ${prose(room)}`,
          ...entryLines(room).map((line) => `   ${line}`),
        ]),
      ],
      markdown: () =>
        [
          `## ${title}`,
          ['```', ...mapText(map), '```'].join('\n'),
          ...rooms.flatMap((room) => [
            `### ${room.key}. ${room.name}`,
            prose(room),
            ...entryLines(room).map((line) => `- ${line}`),
          ]),
        ].join('\n\n'),
    };
  },
};

export const GENERATORS = { character, encounter, dungeon };
