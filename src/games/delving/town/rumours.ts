/** "Legend and Rumors". Three in four are true. */
import { z } from 'zod';
import type { Random } from '../../../core/dice/dice.ts';
import { roomAt } from '../../../dungeon/index.ts';
import { rollEntry } from '../data/encounters.ts';
import { featureKind } from '../data/features.ts';
import { TRAPS } from '../data/traps.ts';
import { levelAt } from '../dungeon/edit.ts';
import type { Level } from '../dungeon/level.ts';
import { command } from '../engine/define.ts';
import { chance } from '../engine/game.ts';
import { worthOf } from '../model/item.ts';
import { rollBand } from '../monsters/bands.ts';
import { chronicle } from '../referee/oracle.ts';
import { tellOfTheWilds } from '../wilds/leads.ts';
import { costRefusal, pay } from './purse.ts';

const RUMOURS_KEPT = 12;
const SOURCES = {
  barkeep: { each: 1, tales: 1, what: 'a word with the barkeep' },
  taproom: { each: 10, tales: 3, what: 'a round of drinks' },
};

export function truthsAbout(level: Level): string[] {
  const rooms = Object.values(level.rooms);
  const nameAt = (cell: number): string => level.rooms[roomAt(level.map, cell)?.key ?? '']?.name ?? 'passages';
  const rivals = level.rivals.map((entry) =>
    entry.split('-').reverse().join(' ').replace('zealots men', 'zealots').replace('men lizard', 'lizard men'),
  );
  const place = (name: string): string => `the ${name.replace(/^The /, '').toLowerCase()}`;
  return [
    `The ${rivals.join(' and the ')} are at each other’s throats.`,
    ...rooms.flatMap(({ name, occupants }) =>
      occupants ? `Look out for ${occupants.band.name} in ${place(name)}.` : [],
    ),
    ...rooms.flatMap(({ name, feature }) => {
      const kind = feature && featureKind(feature.kind);
      const harmful = ['hurt', 'poison', 'curse', 'alarm', 'teleport'].includes(
        kind?.outcomes[feature?.outcome ?? 0]?.[0] ?? '',
      );
      return kind
        ? `The ${kind.name.toLowerCase()} in ${place(name)} is ${harmful ? 'best left alone' : 'safe to try'}.`
        : [];
    }),
    ...level.traps.map(
      ({ kind, at }) => `Somebody’s cousin met a ${TRAPS[kind].name.toLowerCase()} in ${place(nameAt(at))}.`,
    ),
    ...level.caches.flatMap(({ at, hoard, hidden }) =>
      worthOf(hoard) >= 200 ? `There is a fortune ${hidden ?? 'lying'} in ${place(nameAt(at))}.` : [],
    ),
  ];
}

export function rumourOf(random: Random, level: Level): string {
  const room = random
    .pick([...Object.values(level.rooms).map(({ name }) => name), 'passages'])
    .replace(/^The /, '')
    .toLowerCase();
  const { name } = rollBand(random, rollEntry(random, level.danger), { depth: level.danger });
  const lies = [`Look out for ${name} in the ${room}.`, `There is a fortune lying in the ${room}.`];
  return `Level ${level.depth}: ${random.pick(random.chance(0.75) ? truthsAbout(level) : lies)}`;
}

export const askRumours = command(
  'ask-rumours',
  { from: z.enum(['barkeep', 'taproom']) },
  {
    during: ['town'],
    offers: () => [
      { type: 'ask-rumours', from: 'barkeep' },
      { type: 'ask-rumours', from: 'taproom' },
    ],
    refusal: (view, { from }) => costRefusal(view, 6 * SOURCES[from].each),
    apply(game, { from }) {
      const { state, play } = game;
      const { each, tales, what } = SOURCES[from];
      const site = (state.place.kind === 'town' && state.place.site) || '';
      const gold = each * play.dice.roll(1, 6, { why: 'for the cost' }).total;
      pay(state, gold);
      play.tell({ type: 'fee-paid', what, gold });
      const random = chance(game);
      for (let told = 0; told < tales; told++) {
        if (!site) {
          tellOfTheWilds(game);
          continue;
        }
        const level = levelAt(game, site, Math.max(1, state.record.deepest + random.below(2)));
        const rumour =
          [1, 2, 3].map(() => rumourOf(random, level)).find((tale) => !state.town.rumours.includes(tale)) ??
          rumourOf(random, level);
        state.town.rumours = [...state.town.rumours.filter((old) => old !== rumour), rumour].slice(-RUMOURS_KEPT);
        chronicle(game, rumour, 'rumour');
      }
    },
  },
);
