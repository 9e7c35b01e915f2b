/** The engine's previews, as the sum card shows them. */
import { percent, signed } from '../../../../core/words.ts';
import {
  attackOf,
  type AttackPreview,
  damageText,
  type OptionAction,
  previewAttack,
  type RollPreview,
  type Scene,
} from '../../../../games/arena/index.ts';
import type { SumShown } from '../kit.ts';

function consequences({ weapon, damage, stopped, inTheWay, atRisk }: AttackPreview): string[] {
  const dice = damage && `${weapon} ${damageText(damage)}${damage.scale === 1 ? '' : ` × ${damage.scale}`}`;
  return [
    dice ? `${dice}, ${stopped || 'none'} stopped` : 'No damage, but may knock down',
    ...inTheWay.map(({ figure, chance }) => `${percent(chance)} to get past ${figure.sheet.name}`),
    ...atRisk.map(({ sheet }) => `May hit ${sheet.name} instead`),
  ];
}

export function sumOf(title: string, preview: RollPreview | AttackPreview): SumShown {
  const { modifiers, needed, dice, chance } = preview;
  return {
    title,
    rows: modifiers.map(({ label, value }, index) => ({ label, value: index === 0 ? `${value}` : signed(value) })),
    total: {
      label: dice === 0 ? 'No roll' : `${needed} or less on ${dice} ${dice === 1 ? 'die' : 'dice'}`,
      value: percent(chance),
    },
    notes: 'weapon' in preview ? consequences(preview) : [],
  };
}

export interface Way {
  readonly action: OptionAction;
  readonly target: string;
  readonly preview: AttackPreview;
}

/** The attacks among some actions, most promising first. Throwing a weapon away is a last resort. */
export function waysToAttack(view: Scene, actions: readonly OptionAction[]): Way[] {
  const worth = ({ action, preview }: Way): number =>
    preview.inTheWay.reduce((hits, { chance }) => hits * chance, preview.expectedHits) *
    (action.type === 'throw' ? 0.01 : 1);
  return actions
    .flatMap((action) => {
      // Spells and guesses have controls of their own.
      const attack = action.type === 'cast' || action.type === 'guess' ? undefined : attackOf(view, action);
      return attack ? { action, target: attack.target.id, preview: previewAttack(view, attack) } : [];
    })
    .sort((one, other) => worth(other) - worth(one));
}
