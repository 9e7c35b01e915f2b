import type { Reader } from '../../../../core/generator.ts';

export interface Drawing {
  svg(title: string, reader: Reader): string;
  /** The map in characters. */
  plan(): readonly string[];
  /** Where each key stands on the referee's picture, in shares of its width and height. */
  pins(): readonly { readonly key: string; readonly x: number; readonly y: number }[];
}
