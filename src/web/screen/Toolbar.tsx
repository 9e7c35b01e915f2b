import { type ReactNode, useState } from 'react';
import { Button as MenuButton, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import type { Reader } from '../../core/generator.ts';
import { markdownOf } from '../../core/write-up.ts';
import type { Drawing } from '../../games/delving/referee/prep/drawing.ts';
import { download } from '../pages/setup/download.ts';
import { Button } from '../widgets/Button.tsx';
import { copyText } from '../widgets/copy-text.ts';
import '../widgets/MoreMenu.css';
import { addressOf } from './address.ts';
import { MAP_NAMES, READERS } from './MapPanel.tsx';
import type { Changes, Prep, Sheet } from './recipe.ts';
import { rerolling } from './sheet.ts';
import { savedText } from './shelf.ts';

interface ToolbarProps {
  readonly prep: Prep;
  readonly sheet: Sheet;
  readonly drawing: Drawing | undefined;
  /** The shelf holds it just as it is. */
  readonly isSaved: boolean;
  onChange(changes: Changes): void;
  onSave(): void;
  onPrint(reader: Reader): void;
}

function Downloads({ prep, sheet, drawing }: Pick<ToolbarProps, 'prep' | 'sheet' | 'drawing'>): ReactNode {
  const { title } = sheet.writeUp;
  const markdown = (): string => `${markdownOf(sheet.writeUp, drawing?.plan())}\n`;
  return (
    <MenuTrigger>
      <MenuButton className="button">Download</MenuButton>
      <Popover className="more-menu" placement="bottom end">
        <Menu>
          <MenuItem onAction={() => download(title, 'md', markdown())}>Key as Markdown</MenuItem>
          {drawing &&
            READERS.map((reader) => (
              <MenuItem key={reader} onAction={() => download(`${title} ${reader}`, 'svg', drawing.svg(title, reader))}>
                {`${MAP_NAMES[reader]} as SVG`}
              </MenuItem>
            ))}
          <MenuItem onAction={() => download(title, 'json', savedText(prep, sheet))}>File to open here again</MenuItem>
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

export function Toolbar({ prep, sheet, drawing, isSaved, onChange, onSave, onPrint }: ToolbarProps): ReactNode {
  const { changes } = prep;
  const link = `${location.origin}${addressOf(prep)}`;
  const [copied, setCopied] = useState<string>();
  const unlocked = sheet.writeUp.parts.map(({ id }) => id).filter((id) => !changes.locked.includes(id));
  const allLocked = unlocked.length === 0 ? 'Everything is locked.' : undefined;
  return (
    <div className="screen-toolbar actions">
      {!changes.frozen && (
        <Button refusal={allLocked} onPress={() => onChange(rerolling(changes, unlocked))}>
          Reroll what is unlocked
        </Button>
      )}
      <Button onPress={onSave}>{isSaved ? 'Saved' : 'Save'}</Button>
      <Button onPress={() => void copyText(link).then((done) => done && setCopied(link))}>
        {copied === link ? 'Copied' : 'Copy link'}
      </Button>
      <Downloads prep={prep} sheet={sheet} drawing={drawing} />
      <Button onPress={() => onPrint('referee')}>{drawing ? 'Print the key' : 'Print'}</Button>
      {drawing && <Button onPress={() => onPrint('players')}>Print the players’ map</Button>}
    </div>
  );
}
