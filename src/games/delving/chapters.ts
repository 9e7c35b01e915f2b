/** Every chapter of the game. Importing this makes their rules known. */
import { characterChapter } from './characters/chapter.ts';
import { combatChapter } from './combat/chapter.ts';
import { enrol } from './engine/registry.ts';
import { monstersChapter } from './monsters/chapter.ts';
import { refereeChapter } from './referee/chapter.ts';
import { magicChapter } from './spells/chapter.ts';
import { treasureChapter } from './treasure/chapter.ts';

[characterChapter, refereeChapter, combatChapter, monstersChapter, magicChapter, treasureChapter].forEach(enrol);
