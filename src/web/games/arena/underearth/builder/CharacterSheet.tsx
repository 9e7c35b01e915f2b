import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { chanceThat } from '../../../../../core/dice/odds.ts';
import type { Modifier } from '../../../../../core/modifiers.ts';
import { signed } from '../../../../../core/words.ts';
import { addBurden } from '../../../../../games/arena/editions/underearth/adjustments.ts';
import { appraise, forceCost } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import {
  attributeTotal,
  type Character,
  creatureOf,
  isWizard,
  peopleOf,
  possessionsOf,
} from '../../../../../games/arena/editions/underearth/characters/document.ts';
import { itemOf } from '../../../../../games/arena/editions/underearth/characters/purse.ts';
import { loreOf } from '../../../../../games/arena/editions/underearth/data/spell-list.ts';
import { talentNamed } from '../../../../../games/arena/editions/underearth/data/talents.ts';
import { damageIn } from '../../../../../games/arena/editions/underearth/hands.ts';
import { damageText, type Gear, isWeapon } from '../../../../../games/arena/gear.ts';
import type { Outfit } from '../../../../../games/arena/setup/sheet.ts';
import { Sum } from '../../../../../games/arena/sum.ts';
import { Button } from '../../../../widgets/Button.tsx';
import { Medallion } from '../../../../widgets/Medallion.tsx';
import { Line } from '../../figures/RecordSheet.tsx';
import { protection } from '../../figures/words.ts';
import { figureIcon } from '../../icons.ts';
import './print.css';

export function pointsText(points: number): string {
  return String(Math.round(points * 100) / 100);
}

function effectOf(outfit: Outfit, gear: Gear): string {
  if (!isWeapon(gear)) return protection(gear);
  return gear.damage.dice > 0 ? damageText(damageIn(outfit, gear)) : '—';
}

function Box({ label, wide, children }: { label: string; wide?: boolean; children?: ReactNode }): ReactNode {
  return (
    <div className={wide ? 'wide' : undefined}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Tally({ boxes }: { readonly boxes: number }): ReactNode {
  return Array.from({ length: Math.min(boxes, 100) }, (_, place) => <span key={place} className="tally" />);
}

/** The book's record sheet. It is seen only on paper. */
function PrintedSheet({ figure }: { readonly figure: Character }): ReactNode {
  const outfit = appraise(figure);
  const { sheet, ready, slung } = outfit;
  const learned = [
    ...(figure.spells ?? []).map((id) => loreOf(id)?.name),
    ...(figure.talents ?? []).map((id) => talentNamed(id)?.name),
    ...(figure.languages ?? []).map((id) => `Languages (${id})`),
  ];
  const items = possessionsOf(figure).map(itemOf);
  const arms = [...(sheet.natural ? [sheet.natural] : []), ...(sheet.limbs ?? []), ...ready, ...slung];
  return (
    <article className="printed-sheet">
      <h1>Dragons of Underearth: character record</h1>
      <dl>
        <Box label="Name">{sheet.name}</Box>
        <Box label="Counter" />
        <Box label="Kind">{(creatureOf(figure) ?? peopleOf(figure)).name}</Box>
        <Box label="Calling">{isWizard(figure) ? 'Wizard' : !figure.monster && 'Hero'}</Box>
        <Box label="ST">{sheet.st}</Box>
        <Box label="DX">{sheet.dx}</Box>
        <Box label="IQ">{sheet.iq}</Box>
        <Box label="Total">{attributeTotal(figure)}</Box>
        <Box wide label="Talents and spells">
          {learned.join(', ')}
        </Box>
        <Box label="Armor">{sheet.armor ? `${sheet.armor.name}: ${protection(sheet.armor)}` : 'None'}</Box>
        <Box label="Hits stopped in front">{outfit.stops}</Box>
        <Box label="MA">{outfit.ma}</Box>
        <Box label="Adjusted DX">{outfit.adjDx}</Box>
        <Box wide label="Weapons and shields: R ready, SL slung, DW dropped, BW broken, P poisoned">
          {arms.map((gear, place) => (
            <p key={place}>
              <span>{gear.name}</span>
              <span>{effectOf(outfit, gear)}</span>
              <span>
                {place < arms.length - slung.length ? 'R' : 'SL'}
                {isWeapon(gear) && (gear.poisoned ?? gear.arrows?.includes('poisoned-arrow')) && ', P'}
              </span>
            </p>
          ))}
        </Box>
        <Box wide label="Magic gems, rings and potions">
          {items.map(({ name }) => name).join(', ')}
        </Box>
        <Box wide label="Potions and spells in effect" />
        <Box wide label="Hits: wounds">
          <Tally boxes={sheet.st} />
        </Box>
        <Box wide label="Hits: fatigue">
          <Tally boxes={sheet.st} />
        </Box>
        <Box wide label={`Coins and gems, up to ${sheet.st * (sheet.kind === 'dwarf' ? 200 : 100)}`} />
        <Box wide label="Experience points">
          {figure.experience}
        </Box>
      </dl>
    </article>
  );
}

/** The numbers that follow from the choices made so far. */
export function CharacterSheet({ figure }: { readonly figure: Character }): ReactNode {
  const outfit = appraise(figure);
  const { sheet, ready, slung, adjDx } = outfit;
  const burdens: Modifier[] = [];
  const sum = new Sum(burdens);
  addBurden(outfit, sum);
  sum.add('Enchanted weapon', ready.find(isWeapon)?.dx ?? 0);
  const weapons = [sheet.natural ?? [], ...ready, ...slung].flat().filter(isWeapon);
  const chance = chanceThat(3, 6, (total) => total <= adjDx);
  return (
    <section className="paper record-sheet" aria-label="Record sheet">
      <div className="record-sheet-name">
        <Medallion icon={figureIcon(figure)} />
        <h3>{sheet.name}</h3>
      </div>
      <dl className="record-sheet-numbers">
        <Line label="ST" value={sheet.st} />
        <Line label="adjDX" value={adjDx} />
        <Line label="MA" value={outfit.ma} />
        <Line label="Stops" value={outfit.stops} />
      </dl>
      <dl>
        <Line label="DX" value={sheet.dx} />
        {burdens.map(({ label, value }, place) => (
          <Line key={place} label={label} value={signed(value)} />
        ))}
        <Line total label={`${adjDx} or less on 3 dice`} value={`${Math.round(chance * 100)}%`} />
      </dl>
      <dl>
        {weapons.map((weapon, place) => (
          <Line key={place} label={weapon.name} value={effectOf(outfit, weapon)} />
        ))}
        <Line total label="Cost in a force" value={pointsText(forceCost(figure))} />
      </dl>
      <Button onPress={() => print()}>Print the record sheet</Button>
      {createPortal(<PrintedSheet figure={figure} />, document.body)}
    </section>
  );
}
