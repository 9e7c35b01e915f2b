import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { chanceThat } from '../../../../../core/dice/odds.ts';
import type { Modifier } from '../../../../../core/modifiers.ts';
import { addBurden } from '../../../../../games/arena/editions/underearth/adjustments.ts';
import { appraise, forceCost } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import type { Character } from '../../../../../games/arena/editions/underearth/characters/document.ts';
import { isWeapon } from '../../../../../games/arena/gear.ts';
import { Sum } from '../../../../../games/arena/sum.ts';
import { Button } from '../../../../widgets/Button.tsx';
import { Line, SheetOfNumbers, weaponsOf } from '../../figures/RecordSheet.tsx';
import { effectOf, PrintedSheet } from './PrintedSheet.tsx';

export function pointsText(points: number): string {
  return String(Math.round(points * 100) / 100);
}

export function CharacterSheet({ figure }: { readonly figure: Character }): ReactNode {
  const outfit = appraise(figure);
  const { ready, adjDx } = outfit;
  const burdens: Modifier[] = [];
  const sum = new Sum(burdens);
  addBurden(outfit, sum);
  sum.add('Enchanted weapon', ready.find(isWeapon)?.dx ?? 0);
  const chance = chanceThat(3, 6, (total) => total <= adjDx);
  return (
    <SheetOfNumbers figure={figure} appraisal={outfit} burdens={burdens} chanceToHit={chance}>
      <dl>
        {weaponsOf(outfit).map((weapon, place) => (
          <Line key={place} label={weapon.name} value={effectOf(outfit, weapon)} />
        ))}
        <Line total label="Cost in a force" value={pointsText(forceCost(figure))} />
      </dl>
      <Button onPress={() => print()}>Print the record sheet</Button>
      {createPortal(<PrintedSheet figure={figure} />, document.body)}
    </SheetOfNumbers>
  );
}
