/** Aiming a spell: its target or hexes, its strength, and the sum of its roll. */
import type { ReactNode } from 'react';
import { percent } from '../../../../core/words.ts';
import { type ArenaView, bodyOf, damageText, labelOf, weaponOf } from '../../../../games/arena/index.ts';
import { aimOf, beingOf } from '../../../../games/arena/magic/aiming.ts';
import { castingOf, costOf } from '../../../../games/arena/magic/casting.ts';
import type { Aim as SpellAim, Casting } from '../../../../games/arena/magic/spell.ts';
import type { CastAction } from '../../../../games/arena/magic/state.ts';
import { coordinatesOf, DIRECTIONS, type Hex, neighbors, turned } from '../../../../hex/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Aim, FacingHandles, Ghost, HexTag } from '../board/marks.tsx';
import { type Posed, type SumShown } from '../kit.ts';
import { isSame, refusalOf } from '../questions/answers.tsx';
import { sumOf } from '../questions/sums.ts';
import { detailsOf, type Plan, plansFrom, previewCast, refusalOfCast } from './cast-plans.ts';
import { type Change, type Given, otherSpell } from './casting.tsx';

function adviceFor(aim: SpellAim): string {
  if (aim.at === 'barrier')
    return aim.most === 1 ? 'Pick a hex.' : `Click up to ${aim.most} connected hexes, on or off.`;
  return {
    nothing: '',
    figure: 'Pick a target.',
    megahex: 'Pick the middle hex of seven.',
    destination: 'Pick a hex and a facing.',
    being: 'Pick where it appears, and its facing.',
    double: 'Pick the figure to copy, and a hex beside it.',
  }[aim.at];
}

function areaOf(aim: SpellAim, { hex, hexes, target }: CastAction): readonly Hex[] {
  if (hex === undefined || target !== undefined) return hexes ?? [];
  return aim.at === 'megahex' ? [hex, ...neighbors(hex)] : [hex];
}

function beingNotes(view: ArenaView, casting: Casting): string[] {
  const aim = aimOf(view, casting);
  if (aim.at !== 'being') return [];
  const being = beingOf(view, aim.monster, casting.caster, casting.caster.hex, 0);
  const [{ st, dx, ma }, weapon] = [being.sheet, weaponOf(being)];
  return [`ST ${st}, DX ${dx}, MA ${ma}${weapon ? `, ${weapon.name.toLowerCase()} ${damageText(weapon.damage)}` : ''}`];
}

function sumFor({ view }: Given, action: CastAction): SumShown {
  const casting = castingOf(view, action);
  const { kind, upkeep, automatic } = casting.spell;
  const sum = sumOf(labelOf(view, action), previewCast(view, action));
  const ifItFails = kind === 'missile' ? ', hit or miss' : ', or 1 if it fails';
  const cost = `Costs ${costOf(casting)} ST${automatic ? '' : ifItFails}`;
  const collapse = casting.caster.st - costOf(casting) <= 1 ? ['The wizard will collapse'] : [];
  return {
    ...sum,
    notes: [
      ...(sum.notes ?? []),
      ...beingNotes(view, casting),
      cost,
      ...(upkeep > 0 ? [`Then ${upkeep} ST a turn`] : []),
      ...collapse,
    ],
  };
}

function Preview({
  given,
  action,
  change,
}: {
  readonly given: Given;
  readonly action: CastAction;
  readonly change: Change;
}): ReactNode {
  const { view, figure } = given;
  const casting = castingOf(view, action);
  const aim = aimOf(view, casting);
  const { target, spell } = casting;
  const { hex = target?.hex, facing = target?.facing ?? 0 } = action;
  if (hex === undefined) return null;
  if (aim.at === 'figure' || aim.at === 'megahex')
    return spell.kind === 'creation' ? null : <Aim from={figure.hex} to={hex} />;
  const shown =
    aim.at === 'being' ? beingOf(view, aim.monster, figure, hex, facing) : { ...(target ?? figure), hex, facing };
  const allowed =
    aim.at === 'double' ? [] : DIRECTIONS.filter((each) => !refusalOfCast(view, { ...action, facing: each }));
  return (
    <>
      <Ghost figure={shown} trail={[figure.hex, hex]} />
      <FacingHandles
        figure={shown}
        allowed={allowed}
        onFace={(each) => change({ action: { ...action, facing: each } })}
      />
    </>
  );
}

function adjustments({ view }: Given, action: CastAction, change: Change): ReactNode {
  const button = (label: string, hotkey: string, changes: Partial<CastAction>): ReactNode => {
    const next = { ...action, ...changes };
    const refusal = next.st === 0 ? 'A spell takes at least 1 ST.' : refusalOfCast(view, next);
    return (
      <Button key={hotkey} hotkey={hotkey} refusal={refusal} onPress={() => change({ action: next })}>
        {label}
      </Button>
    );
  };
  const { st, facing } = action;
  const details = detailsOf(view, action);
  const another = details[(details.findIndex(({ id }) => id === action.choice) + 1) % details.length];
  const turn = [1, 2, 3, 4, 5]
    .map((sixths) => turned(facing ?? 0, sixths))
    .find((each) => !refusalOfCast(view, { ...action, facing: each }));
  return [
    st !== undefined && [button('Less ST', 'Q', { st: st - 1 }), button('More ST', 'E', { st: st + 1 })],
    facing !== undefined && button('Turn', 'E', { facing: turn ?? facing }),
    another && details.length > 1 && button(`Or: ${another.name}`, 'W', { choice: another.id }),
    action.choice === 'double' &&
      button(action.swap ? 'Original stays' : 'Original steps out', 'W', { swap: !action.swap }),
  ];
}

export function poseAim(given: Given, action: CastAction, change: Change): Posed {
  const { view, figure, pointer, act } = given;
  const casting = castingOf(view, action);
  const aim = aimOf(view, casting);
  const plans = plansFrom(view, action);
  const isChosen = (plan: Plan): boolean =>
    aim.at !== 'barrier' &&
    (plan.figure ? plan.figure.id === action.target && action.hex === undefined : plan.hex === action.hex);
  const hovered = plans.find(
    (plan) => plan.hex === pointer?.hex && plan.figure?.id === pointer.figure && !isChosen(plan),
  );
  const chance = (plan: Plan): string => percent(previewCast(view, plan.action).chance);
  const targets = aim.at === 'double' ? [] : plans.filter((plan) => plan.figure);
  const what = casting.spell.choices?.(view, figure, casting.target).find(({ id }) => id === action.choice)?.name;
  const swapping = action.choice === 'double' && `The ${action.swap ? 'original' : 'double'} takes the new hex.`;
  return {
    title: `${casting.spell.name}${what ? `: ${what}` : ''}${action.st ? `, ${action.st} ST` : ''}.`,
    detail: [adviceFor(aim) || casting.spell.summary, swapping].filter(Boolean).join(' '),
    figure: figure.id,
    tints: [
      {
        name: 'near',
        legend: aim.at === 'figure' ? 'can be aimed at' : 'within reach',
        hexes: plans.filter((plan) => !plan.figure).map(({ hex }) => hex),
      },
      {
        name: 'target',
        legend: 'can be its target',
        hexes: plans.flatMap((plan) => (plan.figure ? bodyOf(plan.figure) : [])),
      },
      { name: 'spell', legend: 'chosen', hexes: areaOf(aim, action) },
    ],
    spots: plans.map((plan) => ({
      hex: plan.hex,
      figure: plan.figure?.id,
      label: `${plan.figure?.sheet.name ?? `Hex ${coordinatesOf(plan.hex).join(', ')}`}, ${chance(plan)}`,
      choose: () => change({ action: plan.action }),
      latest: aim.at === 'barrier' ? plan.hex === action.hexes?.at(-1) : undefined,
      confirm: isChosen(plan) || isSame(plan.action, action) ? () => act(action) : undefined,
    })),
    overlay: (
      <>
        <Preview given={given} action={action} change={change} />
        {targets.map((plan) => (
          <HexTag key={plan.figure?.id} hex={plan.hex}>
            {chance(plan)}
          </HexTag>
        ))}
      </>
    ),
    sum: sumFor(given, hovered?.action ?? action),
    answers: (
      <>
        {otherSpell(change)}
        {adjustments(given, action, change)}
        <Button primary hotkey="Enter" refusal={refusalOf(given, action)} onPress={() => act(action)}>
          {casting.spell.automatic ? 'Use' : 'Cast'} {casting.spell.name}
        </Button>
      </>
    ),
  };
}
