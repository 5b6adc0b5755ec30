import { between, type Point } from './geometry.ts';

export type Pen = CanvasRenderingContext2D;

export function fill(pen: Pen, path: Path2D, colour: string, rule?: CanvasFillRule): void {
  pen.fillStyle = colour;
  pen.fill(path, rule);
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(path);
}

/** Draws with the origin at a point, scaled, and puts the pen back as it was. */
export function at(pen: Pen, { x, y }: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Draws what was made for a box 100 across, centred on a point. */
export function inBox(pen: Pen, centre: Point, size: number, draw: () => void): void {
  at(pen, { x: centre.x - size / 2, y: centre.y - size / 2 }, size / 100, draw);
}

/** Centred text. With a halo, it reads on any ground. */
export function label(pen: Pen, text: string, font: string, colour: string, halo?: string): void {
  pen.font = font;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  if (halo) {
    pen.lineJoin = 'round';
    pen.lineWidth = 3.5;
    pen.strokeStyle = halo;
    pen.strokeText(text, 0, 0.5);
  }
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0.5);
}

export function widthOf(pen: Pen, text: string, font: string): number {
  pen.font = font;
  return pen.measureText(text).width;
}

/** What is kept is painted at a few fixed scales, so that a pinch does not repaint it in every frame. */
export function paintingScale(pixelsPerUnit: number): number {
  return 2 ** (Math.ceil(Math.log2(pixelsPerUnit) * 2 - 0.01) / 2);
}

const paths = new Map<string, Path2D>();

/** An SVG path, parsed once. */
export function shape(svg: string): Path2D {
  const path = paths.get(svg) ?? new Path2D(svg);
  paths.set(svg, path);
  return path;
}

export function disc(radius: number): Path2D {
  return lozenge(2 * radius, 2 * radius);
}

/** A box with round ends, centred on the origin. */
export function lozenge(width: number, height: number): Path2D {
  const path = new Path2D();
  path.roundRect(-width / 2, -height / 2, width, height, height / 2);
  return path;
}

/** A line through points, with its bends rounded. */
export function curve(points: readonly Point[]): Path2D {
  const path = new Path2D();
  points.forEach((point, index) => {
    if (index === 0) return path.moveTo(point.x, point.y);
    if (index === points.length - 1) return path.lineTo(point.x, point.y);
    const { x, y } = between(point, points[index + 1], 0.5);
    path.quadraticCurveTo(point.x, point.y, x, y);
  });
  return path;
}
