/** Every chapter of the game. Importing this makes their rules known. */
import { airChapter } from './air/chapter.ts';
import { characterChapter } from './characters/chapter.ts';
import { combatChapter } from './combat/chapter.ts';
import { domainChapter } from './domain/chapter.ts';
import { encounterChapter } from './encounter/chapter.ts';
import { enrol } from './engine/registry.ts';
import { exploreChapter } from './explore/chapter.ts';
import { monstersChapter } from './monsters/chapter.ts';
import { partyChapter } from './party/chapter.ts';
import { refereeChapter } from './referee/chapter.ts';
import { seaChapter } from './sea/chapter.ts';
import { magicChapter } from './spells/chapter.ts';
import { strongholdChapter } from './strongholds/chapter.ts';
import { townChapter } from './town/chapter.ts';
import { treasureChapter } from './treasure/chapter.ts';
import { wildsChapter } from './wilds/chapter.ts';

[
  characterChapter,
  partyChapter,
  townChapter,
  exploreChapter,
  encounterChapter,
  combatChapter,
  monstersChapter,
  magicChapter,
  treasureChapter,
  wildsChapter,
  seaChapter,
  airChapter,
  domainChapter,
  strongholdChapter,
  refereeChapter,
].forEach(enrol);
