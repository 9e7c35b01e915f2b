import { percent } from '../../../../core/words.ts';
import {
  adviseBattle,
  type Creature,
  type DelvingAction,
  type DelvingView,
  fieldOf,
  hasRoomFor,
  inFront,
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
  useOf as makeUse,
} from '../../../../games/delving/index.ts';
import { type Answer, backAnswer, type Controls, type Posed } from '../controls.ts';
import { tryAnswer } from '../party/leisure.tsx';
import { MagicDialog } from '../party/Magic.tsx';
import { SheetDialog } from '../party/Sheet.tsx';
import { sensibleAction } from '../sensible.ts';

const MOST_BUTTONS = 2;

const targetOf = (intent: Intent): string | undefined => ('target' in intent ? intent.target : undefined);

/** "Strike Orc 2 (45%)". */
export function intentLabel(view: DelvingView, creature: Creature, intent: Intent): string {
  const field = fieldOf(view);
  if (intent.do === 'strike' && !inFront(field, creature) && !hasRoomFor(field, creature)) return 'Wait for a gap';
  const isCarried = field.battle.opening.setting?.carried?.includes(creature.side);
  if (intent.do === 'strike' && isCarried && !view.battle?.engaged) return 'Stand ready';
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

/** The spells in its memory that need nothing more said, each aimed at the foe that has been picked or else the first. */
function readySpells(view: DelvingView, caster: Creature, picked: string | undefined): Intent[] {
  return magicOptions(view, caster).flatMap((option): Intent[] => {
    if (option.from ?? option.refusal ?? option.choices ?? option.asks) return [];
    const foes = option.targets?.filter(({ id, refusal }) => !refusal && findCreature(view, id)?.side !== caster.side);
    const target = foes?.find(({ id }) => picked === undefined || id === picked)?.id;
    return (foes ? target : !picked) ? [{ do: 'use', use: makeUse(option, target) }] : [];
  });
}

function awaitingOrders({ creatures, side, battle }: DelvingView): Creature[] {
  return Object.values(creatures).filter((each) => each.side === side && isStanding(each) && !battle?.intents[each.id]);
}

const WORTH_A_REMINDER: readonly Intent['do'][] = ['use', 'turn-undead', 'fall-back'];

/** Something better than standing orders that the side could easily overlook, such as a spell worth casting. */
function reminder({ view, plays = () => true }: Controls, advice: DelvingAction): Answer[] {
  const advised = Object.entries((advice.type === 'fight-turn' && advice.intents) || {});
  const [figure, intent] = advised.find(([id, each]) => plays(id) && WORTH_A_REMINDER.includes(each.do)) ?? [];
  const creature = findCreature(view, figure ?? '');
  if (!creature || !intent) return [];
  const label = `${creature.name}: ${intentLabel(view, creature, intent)}`;
  return [{ action: { type: 'intend', figure: creature.id, intent }, label, hotkey: 'C' }];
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
  const spells = readySpells(view, creature, draft.target).slice(0, MOST_BUTTONS).map(answerFor);
  const shown = draft.target ? MOST_BUTTONS - spells.length : 0;
  const foe = findCreature(view, draft.target ?? '');
  const about = (target: Creature): string =>
    sensible ? statLine(target) : `${name} has no weapon that can reach ${target.name}.`;
  return {
    title: `What does ${name} do?`,
    detail: foe ? about(foe) : 'Pick a foe, or see Options.',
    sensible,
    answers: [
      ...((draft.figure ?? draft.target) ? [backAnswer(controls)] : []),
      ...magic,
      ...spells,
      ...choices.slice(0, shown),
    ],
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
  const { view, draft, delegate, led, waiting, ready, plays = () => true } = controls;
  // Whoever does not lead has only their own heroes' orders to give.
  const own = ready ? awaitingOrders(view).find(({ id }) => plays(id)) : undefined;
  const [creature, foe] = [findCreature(view, draft.figure ?? '') ?? own, findCreature(view, draft.target ?? '')];
  if (creature) return poseOrders(controls, creature);
  if (foe) return poseFoe(controls, foe);
  const advice = adviseBattle(view);
  if (led)
    return {
      title: 'Your orders are given.',
      detail: 'Pick a counter of yours to change what it does, until the leader ends the turn.',
    };
  const isAdventuring = [undefined, waiting].includes(controls.refusal({ type: 'fight-on' }));
  const delegation: Answer = { label: 'Play it for me', hotkey: 'P', onPress: delegate };
  return {
    title: 'Give your orders.',
    detail: advice.type === 'break-off' ? 'The odds are against the party.' : 'Pick a counter to change what it does.',
    sensible: { action: sensibleAction(view) },
    answers: [
      { action: { type: 'fight-turn' } },
      { action: { type: 'break-off' }, hotkey: 'B' },
      ...reminder(controls, advice),
      isAdventuring ? { action: { type: 'fight-on' }, hotkey: 'F' } : delegation,
    ],
    more: isAdventuring ? [tryAnswer(controls), delegation] : [],
  };
}
