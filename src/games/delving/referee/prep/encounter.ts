import { type Generator, writtenUp } from '../../../../core/generator.ts';
import { capitalized } from '../../../../core/words.ts';
import { rollEntry } from '../../data/encounters.ts';
import { reactionFor } from '../../encounter/reaction.ts';
import { rollBand } from '../../monsters/bands.ts';
import { DUNGEON_LEVELS } from './dungeon.ts';
import { muster, musterLines } from './troops.ts';

export const encounter: Generator = {
  levels: DUNGEON_LEVELS,
  generate(random, { level = 1 }) {
    const band = rollBand(random, rollEntry(random, level), { depth: level });
    const mustered = muster(random, band);
    const surprised = ['party', 'monsters'].filter(() => random.between(1, 6) >= 5);
    const feet = 10 * random.roll(surprised.length > 0 ? 1 : 2, 6).total;
    const reaction = reactionFor(random.roll(2, 6).total);
    const lairNearby = random.between(1, 100) <= band.lairNearby;
    const { monster, name, count, treasureType } = band;
    return writtenUp({ level, monster, name, count, ...mustered, surprised, feet, reaction, lairNearby }, () => ({
      title: `${capitalized(name)}, on level ${level}`,
      lines: [
        ...musterLines(mustered),
        `Distance: ${feet} feet`,
        `Surprised: ${surprised.map((side) => `the ${side}`).join(' and ') || 'nobody'}`,
        `Reaction: ${reaction}, before adjustments`,
        ...(lairNearby ? [`Lair: nearby${treasureType ? `, with treasure type ${treasureType}` : ''}`] : []),
      ],
    }));
  },
};
