import { must } from '../../../core/errors.ts';

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = must(
    Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') ?? undefined,
  );
  context.imageSmoothingQuality = 'high';
  return context;
}

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}
