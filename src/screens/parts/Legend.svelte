<script lang="ts">
  import { drawPlate } from '../../board/cities.ts';
  import { ORIGIN } from '../../board/geometry.ts';
  import { PLATE_DROP, type Placed } from '../../board/layout.ts';
  import { EACH_ALONE, liveryOf } from '../../board/livery.ts';
  import { drawIdleFlag } from '../../board/marks.ts';
  import type { Pen } from '../../board/pen.ts';
  import { drawGhost, drawHealth, drawPiece } from '../../board/pieces.ts';
  import type { Piece } from '../../board/scene.ts';

  const [WIDTH, HEIGHT] = [76, 52];
  const [ours, theirs] = EACH_ALONE;

  function sample(changes: Partial<Piece> = {}, afloat = false): Placed {
    const usual = { type: 'infantry', domain: 'land', hitPoints: null, dugIn: false } as const;
    const piece = { at: ORIGIN, owner: 0, opacity: 1, ...usual, ...changes };
    return { id: 0, piece, hex: 0, centre: ORIGIN, scale: 1, afloat };
  }

  const ENTRIES: [text: string, draw: (pen: Pen) => void][] = [
    [
      'A wounded unit shows its health. The yellow mark means that it has nothing to do.',
      (pen) => {
        const placed = sample({ type: 'armor' });
        drawPiece(pen, placed, ours, false);
        drawHealth(pen, placed, 6, 10);
        drawIdleFlag(pen, placed);
      },
    ],
    ['Dug in, and hard to shift.', (pen) => drawPiece(pen, sample({ dugIn: true }), ours, false)],
    ['Crossing the sea, and frail.', (pen) => drawPiece(pen, sample({}, true), ours, false)],
    [
      'Something just out of sight. Get closer to see what.',
      (pen) => drawPiece(pen, sample({ type: null }), liveryOf({ liveries: [] }, null), false),
    ],
    ['Where an enemy was last seen.', (pen) => drawGhost(pen, sample({ type: 'armor' }), theirs)],
    [
      'Your city, what it is building, and the turns to go. Red means that work has stopped.',
      (pen) => {
        const city = { hex: 0, name: 'Ford', owner: 0 };
        drawPlate(pen, { x: 0, y: -PLATE_DROP }, city, ours, { type: 'armor', turns: 2 }, 1);
      },
    ],
  ];

  function paint(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): void {
    Object.assign(canvas, { width: WIDTH * devicePixelRatio, height: HEIGHT * devicePixelRatio });
    const pen = canvas.getContext('2d');
    pen?.scale(devicePixelRatio, devicePixelRatio);
    pen?.translate(WIDTH / 2, HEIGHT / 2);
    if (pen) draw(pen);
  }
</script>

<ul>
  {#each ENTRIES as [text, draw] (text)}
    <li class="row">
      <canvas
        style:width="{WIDTH}px"
        aria-hidden="true"
        {@attach (canvas: HTMLCanvasElement) => paint(canvas, draw)}
      ></canvas>
      {text}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 6px;
  }
  li {
    gap: 12px;
    font-size: 0.93rem;
  }
  canvas {
    flex: none;
    border-radius: 9px;
    background: #c5d087;
  }
</style>
