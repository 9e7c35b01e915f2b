import { percent } from '../../../../core/words.ts';
import {
  type Creature,
  type DelvingView,
  fieldOf,
  findCreature,
  type Intent,
  intentsFor,
  intentText,
  isStanding,
  magicOptions,
  plannedIntent,
  previewOf,
  statLine,
  turningChance,
} from '../../../../games/delving/index.ts';
import { type Answer, backAnswer, type Controls, type Posed } from '../controls.ts';
import { MagicDialog } from '../party/Magic.tsx';
import { SheetDialog } from '../party/Sheet.tsx';

const MOST_BUTTONS = 2;

const targetOf = (intent: Intent): string | undefined => ('target' in intent ? intent.target : undefined);

/** "Strike Orc 2 (45%)". */
export function intentLabel(view: DelvingView, creature: Creature, intent: Intent): string {
  const field = fieldOf(view);
  const chance =
    intent.do === 'turn-undead'
      ? turningChance(field, creature, intent.target)
      : previewOf(field, creature, intent)?.chance;
  return intentText(field, creature, intent) + (chance === undefined ? '' : ` (${percent(chance)})`);
}

/** Those against the foe that has been picked; or else one of each sort. Magic has a dialog of its own. */
export function choicesOf(view: DelvingView, creature: Creature, target: string | undefined): Intent[] {
  const all = intentsFor(view, creature).filter((intent) => intent.do !== 'use');
  if (target !== undefined) return all.filter((intent) => targetOf(intent) === target);
  const sortOf = (intent: Intent): string => JSON.stringify({ ...intent, target: undefined });
  return all.filter((intent, index) => all.findIndex((other) => sortOf(other) === sortOf(intent)) === index);
}

function poseOrders(controls: Controls, creature: Creature): Posed {
  const { view, draft, open } = controls;
  const { id: figure, name } = creature;
  const answerFor = (intent: Intent): Answer => ({
    action: { type: 'intend', figure, intent },
    label: intentLabel(view, creature, intent),
  });
  const choices = choicesOf(view, creature, draft.target).map(answerFor);
  const sensible = draft.target ? choices.shift() : answerFor(plannedIntent(fieldOf(view), creature));
  const magic: Answer[] =
    magicOptions(view, creature).length > 0
      ? [{ label: 'Magic…', hotkey: 'M', onPress: () => open(<MagicDialog figure={figure} target={draft.target} />) }]
      : [];
  const shown = draft.target ? MOST_BUTTONS : 0;
  const foe = findCreature(view, draft.target ?? '');
  const about = (target: Creature): string =>
    sensible ? statLine(target) : `${name} has no weapon that can reach ${target.name}.`;
  return {
    title: `What does ${name} do?`,
    detail: foe ? about(foe) : 'Pick a foe, or see Options.',
    sensible,
    answers: [backAnswer(controls), ...magic, ...choices.slice(0, shown)],
    more: [
      ...choices.slice(shown),
      { label: 'Sheet and standing orders…', onPress: () => open(<SheetDialog id={figure} />) },
    ],
  };
}

/** Everyone who means to attack, and can, turns on one foe. */
function poseFoe(controls: Controls, foe: Creature): Posed {
  const { view, refusal } = controls;
  const intents: Record<string, Intent> = {};
  for (const friend of Object.values(view.creatures)) {
    if (friend.side === foe.side || !isStanding(friend) || view.battle?.intents[friend.id]) continue;
    const planned = plannedIntent(fieldOf(view), friend);
    if (planned.do !== 'strike' && planned.do !== 'shoot') continue;
    const intent = { ...planned, target: foe.id };
    if (!refusal({ type: 'intend', figure: friend.id, intent })) intents[friend.id] = intent;
  }
  return {
    title: `${foe.name}.`,
    detail: statLine(foe),
    answers: [backAnswer(controls)],
    sensible:
      Object.keys(intents).length > 0
        ? { action: { type: 'fight-turn', intents }, label: `All attack ${foe.name}` }
        : undefined,
  };
}

export function poseBattle(controls: Controls): Posed {
  const { view, draft, delegate } = controls;
  const [creature, foe] = [findCreature(view, draft.figure ?? ''), findCreature(view, draft.target ?? '')];
  if (creature) return poseOrders(controls, creature);
  if (foe) return poseFoe(controls, foe);
  return {
    title: 'Give your orders.',
    detail: 'Each does as its counter says, unless you pick it and choose.',
    sensible: { action: { type: 'fight-turn' } },
    answers: [
      { action: { type: 'break-off' }, hotkey: 'B' },
      { label: 'Play it for me', hotkey: 'P', onPress: delegate },
    ],
  };
}
