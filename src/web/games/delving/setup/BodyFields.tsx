import type { ReactNode } from 'react';
import type { FigureDocument } from '../../../../core/module.ts';
import { valueAt } from '../../../../formats/checking.ts';
import type { Species } from '../../../../games/delving/monsters/species.ts';
import { hitDiceText } from '../../../../games/delving/monsters/statline.ts';
import { TextField } from '../../../widgets/fields.tsx';
import { withKey } from '../../with-key.ts';

interface BodyFieldsProps {
  readonly species: Species;
  readonly figure: FigureDocument;
  onChange(figure: FigureDocument): void;
}

/** The numbers that make a new kind of monster. An empty field shows the book's. */
export function BodyFields({ species, figure, onChange }: BodyFieldsProps): ReactNode {
  const fields = [
    { key: 'hitDice', label: 'Hit dice', usual: hitDiceText(species.hitDice) },
    { key: 'armorClass', label: 'Armor class', usual: species.armorClass },
    { key: 'move', label: 'Move', usual: species.moves[0] ?? 0 },
    { key: 'damage', label: 'Damage', usual: species.damage },
  ];
  return fields.map(({ key, label, usual }) => (
    <TextField
      key={key}
      label={label}
      placeholder={String(usual)}
      value={String(valueAt(figure, [key]) ?? '')}
      onChange={(text) => {
        const isNumber = typeof usual === 'number' && /^-?\d+$/.test(text);
        onChange(withKey(figure, key, isNumber ? Number(text) : text || undefined));
      }}
    />
  ));
}
