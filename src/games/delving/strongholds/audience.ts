/** "Strongholds": being spotted, what the resident wants, and the party's answers. */
import { must } from '../../../core/errors.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import { shown } from '../combat/modifiers.ts';
import { holdingAt } from '../domain/land.ts';
import { enter } from '../domain/ledger.ts';
import { fightersOf, mightOf } from '../encounter/meeting.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { command } from '../engine/define.ts';
import { beginTask, findCreature, finishTask, secretDie, taskOf } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { PARTY } from '../model/creature.ts';
import { noValuables, worthOf } from '../model/item.ts';
import { amount } from '../party/haul.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { firstLegal } from '../tactics/encounter.ts';
import type { DelvingView } from '../view.ts';
import { chartHexes, findBearings } from '../wilds/bearings.ts';
import { landAt, ON_LAND, wildsOf } from '../wilds/lands.ts';
import { hexesAbout, type Land } from '../world/index.ts';
import { householdOf, residentOf, retinueText, strongholdAt } from './household.ts';
import { bestHorse, championOf, joustRefusal, tiltRoll } from './joust.ts';
import { loseJoust, runTilt } from './lists.ts';
import { layQuest } from './quests.ts';
import { GRUDGE, regard } from './standing.ts';
import type { AudienceQuestion, AudienceTask } from './state.ts';
import { canPay, demandOf, fightersToll, takeFromHaul } from './tolls.ts';
import { sally, SORTIE } from './war.ts';

/** The throw that spots the party, by its distance in hexes. */
const SPOTS_ON = [3, 5, 6];
/** After a sortie, an offended resident lets so many days pass before the next. */
const DAYS_BETWEEN_SORTIES = 7;

/** A chaotic resident holds out against a stronger party; against a weaker, it attacks on 1-3, and otherwise makes its demand. */
export function respond(game: Game, at: Hex): void {
  const { state, play } = game;
  const { name, resident } = strongholdAt(state, at);
  const isOffended = state.domain.standings[at]?.mood === 'offended';
  const isChaotic = resident.alignment === 'chaotic';
  halt(state);
  findBearings(game);
  chartHexes(state, [at]);
  if ((isChaotic || isOffended) && mightOf(fightersOf(state)) > mightOf(householdOf(state, at, SORTIE))) {
    regard(game, at, isOffended ? 'offended' : 'paid');
    return chronicle(game, `${name} sees the party’s strength, and bars its gates.`);
  }
  if (isOffended || (isChaotic && secretDie(game, 'for the resident’s temper') <= 3)) return sally(game, at);
  play.tell({ type: 'riders-came', from: name, resident: resident.name });
  beginTask(state, { kind: 'audience', at, demand: demandOf(game, resident.calling) });
}

/** Scouts watch the roads, and not the sea or sky. */
export function passBy(game: Game, { at }: Land): void {
  const { state } = game;
  if (wildsOf(state).way !== ON_LAND || state.encounter) return;
  for (const hex of hexesAbout(at, SPOTS_ON.length - 1)) {
    if (landAt(state, hex).landmark?.kind !== 'stronghold' || holdingAt(state, hex)) continue;
    const standing = state.domain.standings[hex];
    const isWatchful = !standing || (standing.mood === 'offended' && standing.days <= GRUDGE - DAYS_BETWEEN_SORTIES);
    if (isWatchful && secretDie(game, 'for the scouts') >= must(SPOTS_ON[distance(at, hex)])) return respond(game, hex);
  }
}

const asked = ({ question }: DelvingView): AudienceQuestion => question as AudienceQuestion;

export const audienceTask: TaskRules<AudienceTask> = {
  next: () => ({ kind: 'prompt', side: PARTY, alwaysAsk: true }),
  question(state, { at, demand, lists }) {
    const stronghold = strongholdAt(state, at);
    const [knight, horse] = demand.kind === 'joust' ? [championOf(state), bestHorse(state)] : [];
    const roll = knight && horse && tiltRoll({ knight, mount: horse.kind }, lists?.rival ?? residentOf(state, at));
    return {
      kind: 'audience',
      name: stronghold.name,
      resident: stronghold.resident,
      retinue: retinueText(stronghold),
      demand,
      lists: lists && { points: lists.points, tilts: lists.tilts },
      tiltRoll: roll && { ...roll, modifiers: shown(roll.modifiers) },
    };
  },
  advise(view) {
    const knight = championOf(view);
    const isFit = knight && knight.hp > (asked(view).resident.alignment === 'chaotic' ? 12 : 3);
    const answer = firstLegal(view, [
      isFit && { type: 'tilt' },
      { type: 'decline-joust' },
      { type: 'pay-toll' },
      { type: 'plead' },
    ]);
    return answer ?? { type: 'defy' };
  },
};

function dismissed({ state }: Game): AudienceTask {
  const task = taskOf(state, 'audience');
  finishTask(state, 'audience');
  return task;
}

const joustOnly = (view: DelvingView): string | undefined =>
  asked(view).demand.kind === 'joust' ? undefined : 'There is no challenge to answer.';
const tollOnly = (view: DelvingView): string | undefined =>
  asked(view).demand.kind === 'joust' ? 'The challenge must be answered first.' : undefined;
const during = ['audience'] as const;

export const audienceCommands = {
  tilt: command(
    'tilt',
    {},
    {
      during,
      offers: () => [{ type: 'tilt' }],
      refusal: (view) => joustOnly(view) ?? joustRefusal(view),
      apply: (game) => runTilt(game, taskOf(game.state, 'audience')),
    },
  ),
  'decline-joust': command(
    'decline-joust',
    {},
    {
      during,
      offers: () => [{ type: 'decline-joust' }],
      refusal: joustOnly,
      apply(game) {
        const task = taskOf(game.state, 'audience');
        if (task.lists && bestHorse(game.state)) loseJoust(game, task.at);
        else Object.assign(task, { demand: fightersToll(game), lists: undefined });
      },
    },
  ),
  'pay-toll': command(
    'pay-toll',
    {},
    {
      during,
      offers: () => [{ type: 'pay-toll' }],
      refusal: (view) =>
        tollOnly(view) ?? (canPay(view.party, asked(view).demand) ? undefined : 'The party has not the means.'),
      apply(game) {
        const { state } = game;
        const { at, demand } = dismissed(game);
        const { name } = strongholdAt(state, at);
        regard(game, at, 'paid');
        if (demand.kind === 'item') {
          const holder = findCreature(state, demand.figure);
          if (holder) holder.items = holder.items.filter(({ id }) => id !== demand.item);
          chronicle(game, `${name} takes its toll: ${demand.name}.`);
        } else if (demand.kind !== 'joust') {
          chronicle(game, `The party pays ${name} ${amount(demand.gold)} gp, and may pass for a month.`);
          enter(game, `Drawn on the purse by ${name}`, -takeFromHaul(state.party.haul, demand.gold));
        }
      },
    },
  ),
  plead: command(
    'plead',
    {},
    {
      during,
      offers: () => [{ type: 'plead' }],
      refusal: (view) =>
        tollOnly(view) ??
        (canPay(view.party, asked(view).demand) ? 'They can see that the party has the means.' : undefined),
      apply(game) {
        const { state } = game;
        const { at } = dismissed(game);
        const { resident } = strongholdAt(state, at);
        if (resident.calling === 'anti-cleric' && secretDie(game, 'for the resident’s temper') <= 3)
          return sally(game, at);
        if (resident.calling !== 'fighter') return layQuest(game, at);
        chronicle(
          game,
          `${resident.name} takes the ${amount(worthOf(state.party.haul))} gp that the party carries, and lets it go.`,
        );
        state.party.haul = noValuables();
        regard(game, at, 'paid');
      },
    },
  ),
  defy: command(
    'defy',
    {},
    { during, offers: () => [{ type: 'defy' }], apply: (game) => sally(game, dismissed(game).at) },
  ),
};
