import { cavern } from '../../../games/cavern/index.ts';
import { anyGameUi } from '../game-ui.ts';
import { duration } from './board/timeline.ts';
import { CavernTable } from './CavernTable.tsx';
import { figures } from './heroes/figures.tsx';
import { Options } from './Options.tsx';

export const cavernUi = anyGameUi({
  module: cavern,
  Table: CavernTable,
  duration,
  hasSecrets: true,
  twoSides: ['A party needs two to six heroes.', 'A crawl brings its own monsters. Add some only for a set fight.'],
  figures,
  Options,
});
