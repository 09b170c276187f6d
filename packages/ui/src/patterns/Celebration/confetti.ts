/** The confetti as a Lottie document: pieces burst from the center, tumble, fall and fade. */

const PARTICLE_COUNT = 12;
const DURATION_SECONDS = 3;

const FRAME_RATE = 60;
const LAST_FRAME = DURATION_SECONDS * FRAME_RATE;
const SIZE = 800;
const CENTER = SIZE / 2;
const BURST_FRAMES = 42;

type Easing = Record<'o' | 'i', { x: number; y: number }>;
const LINEAR: Easing = { o: { x: 0, y: 0 }, i: { x: 1, y: 1 } };
const EASE_OUT: Easing = { o: { x: 0.1, y: 0.8 }, i: { x: 0.3, y: 1 } };
const EASE_IN: Easing = { o: { x: 0.5, y: 0 }, i: { x: 0.9, y: 0.7 } };

const fixed = (value: number | number[]): object => ({ a: 0, k: value });

const animated = (...keyframes: [frame: number, value: number[], easing?: Easing][]): object => ({
  a: 1,
  k: keyframes.map(([frame, value, easing = LINEAR]) => ({ t: frame, s: value, ...easing })),
});

/** A streamer, a dot or a square, in turn. */
function outline(index: number): object {
  const origin = fixed([0, 0]);
  if (index % 3 === 0) return { ty: 'rc', p: origin, s: fixed([18, 46]), r: fixed(6) };
  if (index % 3 === 1) return { ty: 'el', p: origin, s: fixed([26, 26]) };
  return { ty: 'rc', p: origin, s: fixed([28, 28]), r: fixed(5) };
}

function particle(index: number, className: string): object {
  const angle = ((index + 0.5) / PARTICLE_COUNT) * 2 * Math.PI;
  const reach = index % 2 === 0 ? 330 : 265;
  const [x, y] = [CENTER + Math.cos(angle) * reach, CENTER + Math.sin(angle) * reach * 0.85 - 50];
  const start = (index % 4) * 2;
  const peak = start + BURST_FRAMES;
  return {
    ty: 4,
    ind: index + 1,
    ip: start,
    op: LAST_FRAME,
    st: 0,
    ks: {
      a: fixed([0, 0, 0]),
      p: animated(
        [start, [CENTER, CENTER, 0], EASE_OUT],
        [peak, [x, y, 0], EASE_IN],
        [LAST_FRAME, [x + Math.cos(angle) * 30, y + 150, 0]],
      ),
      s: animated([start, [0, 0, 100], EASE_OUT], [peak, [100, 100, 100]]),
      r: animated([start, [0]], [LAST_FRAME, [index % 2 === 0 ? 540 : -420]]),
      o: animated([LAST_FRAME - 50, [100]], [LAST_FRAME, [0]]),
    },
    shapes: [outline(index), { ty: 'fl', cl: className, c: fixed([0, 0, 0, 1]), o: fixed(100) }],
  };
}

/** Pieces take the given classes in turn, so that the theme colors them through CSS. */
export function createConfetti(classNames: readonly string[]): object {
  return {
    v: '5.13.0',
    fr: FRAME_RATE,
    ip: 0,
    op: LAST_FRAME,
    w: SIZE,
    h: SIZE,
    layers: Array.from({ length: PARTICLE_COUNT }, (_, index) =>
      particle(index, classNames[index % classNames.length] ?? ''),
    ),
  };
}
