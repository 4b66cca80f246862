import { useMotionValueEvent } from 'framer-motion';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { toDigits } from '../core/position';
import { viewBoxOf } from './camera/framing';
import { choreograph, cuesOf } from './choreography';
import { createDirector, type Script, type PoseAndCameraProps } from './director';
import { TALL_BELOW } from './focus';
import { BracketButton, type BracketName } from './hands/BracketButton';
import { Buttons, type RingButtons } from './hands/Buttons';
import { watchGestures } from './hands/gestures';
import type { Hands } from './hands/ringDrag';
import type { InsetLabels } from './marks/Inset';
import { restingDigits } from './model/pose';
import { Picture, hasBracket, type PictureProps } from './Picture';
import { Materials } from './picture/Metal';
import type { Scene } from './picture/scene';
import { USUAL_EM, useSize } from './useSize';
import styles from './Toy.module.css';

export interface ToyProps extends PictureProps, PoseAndCameraProps, Hands {
  /** Without it, the shape of the box decides between the level view and the tilted one. */
  readonly shape?: Script['shape'];
  readonly label: string;
  /** What the toy is like, for someone who cannot see it. */
  readonly description?: string;
  /** The marks of Show me how, whose code the first screen does without. */
  readonly explainer?: typeof import('./marks/Inset') | null;
  readonly insetLabels?: InsetLabels;
  /** Without them, the numerals are only drawn. */
  readonly buttons?: RingButtons | null;
  readonly bracketName?: BracketName | null;
}

function rootAttributes({ frame, pose }: Scene): Record<string, string> {
  return { viewBox: viewBoxOf(frame), 'data-drawn': restingDigits(pose) ?? 'moving' };
}

/** What the built page sizes its numerals for. */
const USUAL_BOXES = { wide: { width: 1280, height: 429 }, tall: { width: 390, height: 322 } };

export function Toy(props: ToyProps): ReactNode {
  const { rings, position, move, focus, buttons, explainer, bracketName } = props;
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const size = useSize(box, ruler);

  const shape = props.shape ?? (size && size.width < TALL_BELOW * size.height ? 'tall' : 'wide');
  const explained = focus.is === 'explain' ? focus.move : null;
  const choreography = useMemo(() => move && choreograph(rings, move), [rings, move]);
  const cues = useMemo(() => (explained ? cuesOf(rings, explained) : []), [rings, explained]);
  const script: Script = { ...props, choreography, cues, shape, box: size };
  const [director] = useState(() => createDirector(script));
  const { scene } = director;
  const [firstAttributes] = useState(() => rootAttributes(scene.get()));
  const latest = useRef(props);
  const isBuilt = import.meta.env.SSR;

  useMotionValueEvent(scene, 'change', (now) => {
    for (const [name, value] of Object.entries(rootAttributes(now))) {
      // Setting an attribute repaints it even when the value is the same.
      if (svg.current?.getAttribute(name) !== value) svg.current?.setAttribute(name, value);
    }
  });
  useMotionValueEvent(props.progress, 'change', director.redrawSoon);
  useLayoutEffect(() => director.start(), [director]);
  useLayoutEffect(() => {
    latest.current = props;
    director.follow(script);
  });
  // Another number of rings is another toy, and ends whatever the hand was doing.
  useEffect(
    () => (box.current ? watchGestures(box.current, director, () => latest.current) : undefined),
    [director, rings],
  );

  const picture = (of: typeof scene): ReactNode => (
    <Picture {...props} scene={of} Cues={explainer?.Cues} />
  );

  /** The built page cannot measure its box, so it holds both pictures, and its styles show one. */
  const builtPictures = (): ReactNode =>
    (['wide', 'tall'] as const).map((each) => {
      const usual = { ...USUAL_BOXES[each], em: USUAL_EM };
      const built = createDirector({ ...script, shape: each, box: usual }).scene;
      return (
        <svg key={each} className={styles[each]} viewBox={viewBoxOf(built.get().frame)}>
          {picture(built)}
        </svg>
      );
    });

  return (
    <div ref={box} className={styles.toy} data-one-control data-scrolls={props.letsPageScroll}>
      <svg
        ref={svg}
        role="img"
        aria-label={props.label}
        data-position={toDigits(rings, position)}
        {...firstAttributes}
        {...(isBuilt && { viewBox: undefined })}
      >
        <desc>{props.description}</desc>
        <Materials />
        {isBuilt ? builtPictures() : picture(scene)}
        <circle className={styles.shield} r={50_000} />
      </svg>
      {explainer && (
        <explainer.default scene={scene} mirrored={props.mirrored} labels={props.insetLabels} />
      )}
      {bracketName && size && hasBracket(props) && (
        <BracketButton {...bracketName} scene={scene} size={size} />
      )}
      {buttons && <Buttons {...props} {...buttons} scene={scene} size={size} />}
      <div ref={ruler} className={styles.ruler} />
    </div>
  );
}
