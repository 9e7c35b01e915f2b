import { delving, type DelvingEvent } from '../../../games/delving/index.ts';
import { anyGameUi } from '../game-ui.ts';
import { DelvingTable } from './DelvingTable.tsx';
import { figures } from './setup/figures.tsx';
import { Options } from './setup/Options.tsx';

const MILLISECONDS: Partial<Record<DelvingEvent['type'], number>> = {
  attack: 380,
  slain: 300,
  gap: 300,
  deed: 300,
  'saving-throw': 300,
  met: 500,
  'room-entered': 300,
  'door-forced': 250,
  'trap-sprung': 600,
};

export const delvingUi = anyGameUi({
  module: delving,
  Table: DelvingTable,
  duration: ({ type }) => MILLISECONDS[type] ?? 0,
  hasSecrets: true,
  twoSides: [
    'In a campaign you can roll the party in town, or bring one.',
    'A campaign brings its own monsters. Add some only for a set fight.',
  ],
  figures,
  Options,
});
