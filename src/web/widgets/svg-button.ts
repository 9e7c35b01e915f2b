import type { SVGProps } from 'react';

/** The props that make an SVG shape a button, for mouse, touch and keyboard. Without `onPress` it stays a picture. */
export function svgButton(label: string, onPress: (() => void) | undefined): SVGProps<SVGGElement> {
  if (!onPress) return { role: 'img', 'aria-label': label };
  return {
    role: 'button',
    tabIndex: 0,
    'aria-label': label,
    onClick: onPress,
    // A click must not take the focus, or Enter would press this again instead of giving the sensible answer.
    onMouseDown: (event) => event.preventDefault(),
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onPress();
    },
  };
}
