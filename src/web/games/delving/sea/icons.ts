import caravel from '~icons/caravel';
import drakkar from '~icons/drakkar';
import galleon from '~icons/galleon';
import raft from '~icons/raft';
import sailboat from '~icons/sailboat';
import trireme from '~icons/trireme';
import type { VesselId } from '../../../../games/delving/sea/index.ts';

export const VESSEL_ICONS: Readonly<Record<VesselId, string>> = {
  raft,
  boat: sailboat,
  'small-galley': trireme,
  'large-galley': trireme,
  longship: drakkar,
  'small-merchant': caravel,
  'large-merchant': caravel,
  warship: galleon,
};
