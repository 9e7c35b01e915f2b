import { type ReactNode, useState } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Text } from 'react-aria-components';
import { useHotkey } from './use-hotkey.ts';
import './MoreMenu.css';

export interface MoreItem {
  readonly label: string;
  /** Disables the item, and says why. */
  readonly refusal?: string;
  onPress?(): void;
}

interface MoreMenuProps {
  readonly items: readonly MoreItem[];
  readonly label?: string;
  readonly hotkey?: string;
}

/** The less usual answers to a question. */
export function MoreMenu({ items, label = 'Options', hotkey = 'O' }: MoreMenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  // Each choice replaces the button, so that the focus does not return to it and Enter answers the question.
  const [uses, setUses] = useState(0);
  useHotkey(hotkey, () => setOpen(true));
  const choose = (item: MoreItem): void => {
    setOpen(false);
    setUses(uses + 1);
    item.onPress?.();
  };
  return (
    <MenuTrigger key={uses} isOpen={open} onOpenChange={setOpen}>
      <Button className="button" aria-keyshortcuts={hotkey}>
        {label}
        <kbd aria-hidden="true">{hotkey}</kbd>
      </Button>
      <Popover className="more-menu" placement="top end">
        <Menu autoFocus="first">
          {items.map((item) => (
            <MenuItem
              key={item.label}
              textValue={item.label}
              isDisabled={item.refusal !== undefined}
              onAction={() => choose(item)}
            >
              <Text slot="label">{item.label}</Text>
              {item.refusal && <Text slot="description">{item.refusal}</Text>}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
