import { capitalized } from '../../../../core/words.ts';
import { isFlying } from '../../../../games/delving/air/index.ts';
import { DAYS_OF_WATCH, DAYS_TO_BUILD } from '../../../../games/delving/sea/index.ts';
import type { Labels } from '../labels.ts';

export const VOYAGE_LABELS: Labels = {
  'buy-ship': ({ vessel }) => `Buy a ${vessel.replace('-', ' ')}`,
  'buy-steed': ({ steed }) => `Buy a ${steed.replace('-', ' ')}`,
  'sign-crew': ({ size }) =>
    ({ none: 'Pay off the crew', fewest: 'Sign a working crew', most: 'Sign a fighting crew' })[size],
  fly: ({ altitude }, view) => {
    if (!isFlying(view)) return 'Take wing';
    if (altitude === 'clouds') return 'Up to the cloud tops';
    return view.wilds?.below ? `Go down, and fly ${altitude}` : `Fly ${altitude}`;
  },
  'buy-air-ship': 'Buy an air ship',
  'build-raft': `Build a raft, ${DAYS_TO_BUILD} days`,
  'signal-ship': `Signal for a ship, up to ${DAYS_OF_WATCH} days`,
  wings: ({ order }) => (order ? capitalized(order) : 'Leader’s choice'),
  alight: 'Land, and go on foot',
  'dare-the-wind': ({ on }) => (on ? 'Fly in any wind' : 'Wait out dangerous winds'),
  swim: ({ keeping }) =>
    `Swim, keeping ${{ nothing: 'nothing', weapon: 'weapons', magic: 'weapons and magic' }[keeping]}`,
};
