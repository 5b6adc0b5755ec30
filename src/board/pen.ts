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
export function at(
  pen: Pen,
  { x, y }: { x: number; y: number },
  scale: number,
  draw: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Centred text with a halo, so that it reads on any ground. */
export function label(pen: Pen, text: string, font: string, colour: string, halo: string): void {
  pen.font = font;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 3.5;
  pen.strokeStyle = halo;
  pen.strokeText(text, 0, 0);
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0);
}

const paths = new Map<string, Path2D>();

/** An SVG path, parsed once. */
export function shape(svg: string): Path2D {
  const path = paths.get(svg) ?? new Path2D(svg);
  paths.set(svg, path);
  return path;
}
