import { capitalized, counted, signed } from '../../../../core/words.ts';
import { type ArenaEvent, type ArenaView, type Figure, isFighting } from '../../../../games/arena/index.ts';
import { iqOf, isWizard, magicOf, spellOf } from '../../../../games/arena/magic/effects.ts';
import type { Effect } from '../../../../games/arena/magic/state.ts';
import { isHidden, NOWHERE } from '../../../../games/arena/magic/terrain.ts';
import type { ArenaKit, CardLine } from '../kit.ts';
import { castControl } from './cast.tsx';
import { SpellMarks, Spellwork, Terrain } from './layers.tsx';
import { pointControls } from './point.tsx';
import { renewQuestion } from './renew.tsx';

function effectText(view: ArenaView, effect: Effect): string {
  const spell = spellOf(view, effect.spell);
  if (spell.sustainsBeing) return effect.unreal ?? 'summoned';
  const amount = spell.dx?.(effect) || spell.wits?.(effect);
  const notes = [
    amount && signed(amount),
    effect.turns && counted(effect.turns, 'turn'),
    effect.knownTo && 'secret',
    effect.unreal,
  ];
  return notes.some(Boolean) ? `${spell.name} (${notes.filter(Boolean).join(', ')})` : spell.name;
}

function whereabouts(view: ArenaView, figure: Figure): string | undefined {
  if (figure.hex === NOWHERE) return 'whereabouts unknown';
  return isHidden(view, figure) ? 'hidden' : undefined;
}

const mind: CardLine = (view, figure) => {
  if (!isFighting(figure) || !isWizard(figure)) return undefined;
  const unknown = figure.sheet.spells?.length === 0 && figure.hasCast;
  return `IQ ${iqOf(view, figure)}${unknown ? ' · ST spent on spells unknown' : ''}`;
};

const spellsOn: CardLine = (view, figure) => {
  if (!isFighting(figure)) return undefined;
  const isDoubtful =
    magicOf(view).secrets &&
    (figure.conjured ?? figure.twinned) &&
    figure.side !== view.viewer &&
    !figure.effects.some(({ spell }) => spellOf(view, spell).sustainsBeing);
  const doubt = isDoubtful && (figure.twinned ? 'may be a double' : 'conjured: may be unreal');
  const words = [doubt, whereabouts(view, figure), ...figure.effects.map((effect) => effectText(view, effect))];
  return capitalized(words.filter(Boolean).join(' · ')) || undefined;
};

const LENGTHS: Partial<Record<ArenaEvent['type'], number>> = {
  cast: 900,
  magic: 400,
  terrain: 400,
  harm: 800,
  disbelieve: 900,
  glimpse: 700,
  'wild-shot': 600,
};

/** A kit, with all that an edition with spells needs. */
export function withMagic(kit: ArenaKit): ArenaKit {
  return {
    ...kit,
    questions: [...kit.questions, renewQuestion],
    controls: [...kit.controls, castControl, ...pointControls],
    ground: [Terrain, ...kit.ground],
    air: [SpellMarks, ...kit.air, Spellwork],
    cardLines: [...kit.cardLines, mind, spellsOn],
    duration: (event) => LENGTHS[event.type] ?? kit.duration(event),
  };
}
