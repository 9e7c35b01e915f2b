/** Writes SVG files. Every string is escaped on its way in, so markup in a name stays text. */

export interface Svg {
  readonly markup: string;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;
type Child = Svg | string | false | undefined | readonly Child[];

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' };

/** XML has no way to write control codes or half of a surrogate pair. */
function escaped(text: string): string {
  return text.replace(/[<>&"\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (mark) => ENTITIES[mark] ?? ' ');
}

function markupOf(child: Child): string {
  if (!child) return '';
  if (typeof child === 'string') return escaped(child);
  return 'markup' in child ? child.markup : child.map(markupOf).join('');
}

export function element(name: string, attributes: Attributes, ...children: Child[]): Svg {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(String(value))}"`,
  );
  const inside = markupOf(children);
  return { markup: `<${name}${written.join('')}${inside ? `>${inside}</${name}>` : '/>'}` };
}

export const SERIF = "Alegreya, Georgia, 'Times New Roman', serif";

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function svgFile(title: string, { x, y, width, height }: Frame, ...children: Child[]): string {
  const sheet = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `${x} ${y} ${width} ${height}` };
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round', 'font-family': SERIF };
  return element('svg', { ...sheet, ...pen }, element('title', {}, title), children).markup;
}
