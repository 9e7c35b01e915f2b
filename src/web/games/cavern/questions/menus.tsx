/** What exploring and fighting both offer, besides the board. */
import type { ReactNode } from 'react';
import { sectionAt } from '../../../../games/cavern/exploration/searching.ts';
import type { Model } from '../../../../games/cavern/state.ts';
import { Button } from '../../../widgets/Button.tsx';
import { type MoreItem, MoreMenu } from '../../../widgets/MoreMenu.tsx';
import { type Aim, aimsOf, targetsOf } from './aims.ts';
import type { Asking } from './asking.tsx';
import { labelOf } from './labels.ts';
import { byTheBest, type Players } from './places.ts';
import { type Plan, planOf } from './plans.ts';

export function searchPlan(players: Players, type: 'search' | 'loot'): Plan {
  const { view, model } = players;
  const here = sectionAt(view, model.at);
  const sharesSection = (hero: Model): boolean => here.includes(hero.at);
  return byTheBest(players, (hero) => planOf(view, { type, figure: (sharesSection(hero) ? hero : model).id }));
}

function aimItems({ view, revise }: Asking, aims: readonly Aim[]): MoreItem[] {
  return aims.map((aim) => ({
    label: aim.name,
    refusal: targetsOf(view, aim).refusal,
    onPress: () => revise({ aim: aim.name }),
  }));
}

/** The buttons that exploring and fighting share. */
export function Menus({ asking, model, plans }: { asking: Asking; model: Model; plans: readonly Plan[] }): ReactNode {
  const { view, revise, showSheet, delegate, select, orders } = asking;
  const aims = aimsOf(view, model);
  const spells = aims.filter(({ magic }) => magic);
  const items: MoreItem[] = [
    ...plans.map((plan) => ({
      label: labelOf(view, plan.action),
      refusal: plan.refusal,
      onPress: () => revise({ plan }),
    })),
    ...aimItems(
      asking,
      aims.filter(({ magic }) => !magic),
    ),
    ...view.models
      .filter((other) => other.side === model.side && other !== model && !other.done && other.vit > 0)
      .map((other) => ({ label: `Play ${other.name}`, onPress: () => select(other) })),
    ...(orders.stands('repulse')
      ? [{ label: 'Ask about repulses again', onPress: () => orders.set('repulse', false) }]
      : []),
    { label: 'Let the computer play this turn', onPress: delegate },
    ...(view.setFight || !model.sheet.hero
      ? []
      : [
          {
            label: 'Give up the crawl',
            refusal: planOf(view, { type: 'withdraw' }).refusal,
            onPress: () => revise({ dialog: 'withdraw' }),
          },
        ]),
  ];
  return (
    <>
      <MoreMenu items={items} />
      <Button hotkey="I" onPress={() => showSheet(model)}>
        Sheet
      </Button>
      {spells.length > 0 && (
        <MoreMenu label={model.sheet.kind === 'cleric' ? 'Pray' : 'Cast'} hotkey="C" items={aimItems(asking, spells)} />
      )}
    </>
  );
}
