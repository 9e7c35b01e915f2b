import { isFlying } from '../../../../games/delving/air/index.ts';
import type { Labels } from '../labels.ts';

export const VOYAGE_LABELS: Labels = {
  'buy-ship': ({ vessel }) => `Buy a ${vessel.replace('-', ' ')}`,
  'buy-steed': ({ steed }) => `Buy a ${steed.replace('-', ' ')}`,
  'sign-crew': ({ size }) =>
    ({ none: 'Pay off the crew', fewest: 'Sign a working crew', most: 'Sign a fighting crew' })[size],
  fly: ({ altitude }, view) => (isFlying(view) ? `Fly ${altitude}` : 'Take wing'),
  alight: 'Land, and go on foot',
  'dare-the-wind': ({ on }) => (on ? 'Fly in any wind' : 'Wait out dangerous winds'),
  swim: ({ keeping }) =>
    `Swim, keeping ${{ nothing: 'nothing', weapon: 'weapons', magic: 'weapons and magic' }[keeping]}`,
};
