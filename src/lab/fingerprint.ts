/** Tells states apart by a 53-bit hash, which is far quicker than comparing their text. */

type Hash = readonly [number, number];

/** A state's `record` holds only what has happened, so states that differ there alone have the same future. */
const IGNORED = 'record';

export class Fingerprints {
  private low = 0;
  private high = 0;
  private readonly texts = new Map<string, number>();
  private readonly shared = new WeakMap<object, Hash>();

  /** `earlier` is the state that this one was cloned from. What they share never changes, and is hashed only once. */
  of(state: unknown, earlier: unknown): number {
    this.low = this.high = 0;
    this.addFields(state as object, earlier, IGNORED);
    return (this.high >>> 11) * 0x1_0000_0000 + (this.low >>> 0);
  }

  private mix(word: number): void {
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    const high = Math.imul(this.high + word + 0x9e3779b9, 0xc2b2ae35);
    this.low = (low ^ (low >>> 15)) + high;
    this.high = high ^ (high >>> 13) ^ low;
  }

  private addText(text: string): void {
    let number = this.texts.get(text);
    if (number === undefined) this.texts.set(text, (number = 0x4000_0000 + this.texts.size));
    this.mix(number);
  }

  private add(value: unknown, earlier: unknown): void {
    if (typeof value === 'number' && (value | 0) === value) this.mix(value);
    else if (typeof value === 'boolean') this.mix(value ? 0x5000_0001 : 0x5000_0002);
    else if (value === null || value === undefined) this.mix(0x5000_0003);
    else if (typeof value !== 'object') this.addText(String(value));
    else if (Array.isArray(value) && value.length === 0) this.mix(0x5000_0004);
    else this.addPart(value, earlier);
  }

  private addPart(part: object, earlier: unknown): void {
    const known = part === earlier ? this.shared.get(part) : undefined;
    let [low, high] = known ?? [0, 0];
    if (!known) {
      const [outerLow, outerHigh] = [this.low, this.high];
      this.low = this.high = 0;
      this.addFields(part, earlier);
      [low, high] = [this.low | 0, this.high];
      [this.low, this.high] = [outerLow, outerHigh];
      if (part === earlier) this.shared.set(part, [low, high]);
    }
    this.mix(low);
    this.mix(high);
  }

  private addFields(part: object, earlier: unknown, ignored?: string): void {
    if (Array.isArray(part)) {
      const before = Array.isArray(earlier) ? earlier : [];
      for (let index = 0; index < part.length; index++) this.add(part[index], before[index]);
      return;
    }
    const before = (earlier ?? {}) as Record<string, unknown>;
    for (const key in part) {
      if (key === ignored) continue;
      this.addText(key);
      this.add((part as Record<string, unknown>)[key], before[key]);
    }
  }
}
