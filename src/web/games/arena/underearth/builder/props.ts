import type { Character } from '../../../../../games/arena/editions/underearth/characters/document.ts';
import type { PanelProps } from '../../figures/documents.ts';

export interface CharacterProps extends PanelProps {
  readonly figure: Character;
  onChange(figure: Character): void;
}
