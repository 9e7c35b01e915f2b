/** Every trait, and every condition that one leaves. Those with a `summary` are traits. */
import { BLOW_TRAITS } from './blows.ts';
import { DEFENSE_TRAITS } from './defenses.ts';
import { GRIP_TRAITS } from './grips.ts';
import type { Traits } from './kit.ts';
import { NATURE_TRAITS } from './natures.ts';
import { POWER_TRAITS } from './powers.ts';
import { SORCERY_TRAITS } from './sorcery.ts';
import { TOUCH_TRAITS } from './touches.ts';

export const TRAITS: Traits = {
  ...BLOW_TRAITS,
  ...TOUCH_TRAITS,
  ...GRIP_TRAITS,
  ...DEFENSE_TRAITS,
  ...NATURE_TRAITS,
  ...POWER_TRAITS,
  ...SORCERY_TRAITS,
};
