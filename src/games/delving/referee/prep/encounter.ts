import { type Generator, writtenUp } from '../../../../core/generator.ts';
import { capitalized } from '../../../../core/words.ts';
import { rollEntry } from '../../data/encounters.ts';
import { reactionFor } from '../../encounter/reaction.ts';
import { rollBand } from '../../monsters/bands.ts';
import { type EncounterTable, WILDERNESS_ENCOUNTERS } from '../../world/index.ts';
import { DUNGEON_LEVELS } from './dungeon.ts';
import { muster, musterLines } from './troops.ts';

export const SETTINGS: Readonly<Record<EncounterTable, string>> = {
  open: 'in open country',
  wood: 'in the woods',
  mountain: 'in the mountains',
  desert: 'in the desert',
  swamp: 'in the swamp',
  jungle: 'in the jungle',
  arctic: 'in the frozen lands',
  town: 'in town',
  necropolis: 'in a necropolis',
};

/** Underground, unless a `type` names a column of Table 2.18. There the level is only that of non-player characters. */
export const encounter: Generator = {
  levels: DUNGEON_LEVELS,
  types: Object.keys(WILDERNESS_ENCOUNTERS),
  generate(random, { type, level = 1 }) {
    const table = type as EncounterTable | undefined;
    const entry = table ? random.pick(WILDERNESS_ENCOUNTERS[table]) : rollEntry(random, level);
    const band = rollBand(random, entry, { depth: level });
    const mustered = muster(random, band);
    const surprised = ['party', 'monsters'].filter(() => random.between(1, 6) >= 5);
    const away = 10 * random.roll(surprised.length > 0 ? 1 : 2, 6).total;
    const feet = table ? 3 * away : away;
    const mood = random.roll(2, 6).total;
    const reaction = reactionFor(mood);
    const lairNearby = random.between(1, 100) <= band.lairNearby;
    const { monster, name, count, treasureType } = band;
    return writtenUp({ level, type, monster, name, count, ...mustered, surprised, feet, reaction, lairNearby }, () => ({
      title: `${capitalized(name)}, ${table ? SETTINGS[table] : `on level ${level}`}`,
      lines: [
        ...musterLines(mustered),
        `Distance: ${away} ${table ? 'yards' : 'feet'}`,
        `Surprised: ${surprised.map((side) => `the ${side}`).join(' and ') || 'nobody'}`,
        `Reaction: ${reaction} (a throw of ${mood}, before adjustments)`,
        ...(lairNearby ? [`Lair: nearby${treasureType ? `, with treasure type ${treasureType}` : ''}`] : []),
      ],
    }));
  },
};
