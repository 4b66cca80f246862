import { resize, type MotionValue } from 'framer-motion';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
  type RefObject,
} from 'react';
import { toDigits } from '../core/position';
import type { Refusal } from '../core/rule';
import type { View } from '../core/views';
import { viewBoxOf, type Size } from './camera/framing';
import { choreograph, cuesOf } from './choreography';
import { createDirector, type Script } from './director';
import { TALL_BELOW, type Focus } from './focus';
import { Buttons, type RingButtons } from './hands/Buttons';
import { watchGestures } from './hands/gestures';
import type { DragListener } from './hands/ringDrag';
import type { Part } from './marks/Callouts';
import type { InsetLabels } from './marks/Inset';
import { restingDigits } from './model/pose';
import { Picture, type PictureProps } from './Picture';
import { setIfChanged } from './picture/Drawn';
import { Materials } from './picture/Metal';
import type { Scene } from './picture/scene';
import styles from './Toy.module.css';

export type { Focus, Part };

interface ToyProps extends Omit<PictureProps, 'movable'> {
  /** While there is a move, the picture is that move at this progress. */
  readonly progress: MotionValue<number>;
  /** A new object for each refusal. */
  readonly refusal: Refusal | null;
  readonly mirrored: boolean;
  /** Keeps the level view even in a tall box. */
  readonly level?: boolean;
  /** Stands the toy as large as fits, with no headroom for a move. */
  readonly portrait?: boolean;
  /** The camera flies to `view` whenever that or `viewRequest` changes. */
  readonly view: View;
  readonly viewRequest: number;
  readonly reducedMotion: boolean;
  readonly label: string;
  /** What the toy is like, for someone who cannot see it. */
  readonly description?: string;
  readonly insetLabels?: InsetLabels;
  /** Without them, the numerals are only drawn. */
  readonly buttons?: RingButtons | null;
  /** A press on a ring, its post or its numeral, or (null) anywhere else. */
  readonly onPress: (ring: number | null) => void;
  /** The person has begun to turn or zoom by hand. */
  readonly onTurn: () => void;
  /** Without it, a drag that starts on a ring turns the toy. */
  readonly drag: DragListener | null;
}

function rootAttributes({ frame, pose }: Scene): Record<string, string> {
  return { viewBox: viewBoxOf(frame), 'data-drawn': restingDigits(pose) ?? 'moving' };
}

/** Known before the first paint. */
function useSize(box: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      setSize((last) =>
        last?.width === width && last.height === height ? last : { width, height },
      );
    };
    measure();
    return resize(element, measure);
  }, [box]);
  return size;
}

type Explainer = typeof import('./marks/Inset');

/** Fetched once the first screen is up, and tried again for each explanation. The words do without it. */
function useExplainer(wanted: boolean): Explainer | null {
  const [explainer, setExplainer] = useState<Explainer | null>(null);
  useEffect(() => {
    import('./marks/Inset').then(
      (code) => wanted && setExplainer(code),
      () => undefined,
    );
  }, [wanted]);
  return wanted ? explainer : null;
}

/** What the built page sizes its numerals for. */
const USUAL_BOXES = { wide: { width: 1280, height: 464 }, tall: { width: 390, height: 360 } };

const never = (): (() => void) => () => undefined;

export function Toy(props: ToyProps): ReactNode {
  const { rings, position, move, focus, buttons } = props;
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(box);

  const shape = size && !props.level && size.width < TALL_BELOW * size.height ? 'tall' : 'wide';
  const explained = focus.is === 'explain' ? focus.move : null;
  const choreography = useMemo(() => move && choreograph(rings, move), [rings, move]);
  const cues = useMemo(() => (explained ? cuesOf(rings, explained) : []), [rings, explained]);
  const explainer = useExplainer(explained !== null);
  const script: Script = { ...props, choreography, cues, shape, box: size };
  const [director] = useState(() => createDirector(script));
  const { scene } = director;
  const [firstAttributes] = useState(() => rootAttributes(scene.get()));
  const latest = useRef(props);
  const isBuilt = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );

  useLayoutEffect(
    () =>
      scene.on('change', (now) => {
        for (const [name, value] of Object.entries(rootAttributes(now)))
          setIfChanged(svg.current, name, value);
      }),
    [scene],
  );
  useLayoutEffect(() => director.start(), [director, props.progress]);
  useLayoutEffect(() => {
    latest.current = props;
    director.follow(script);
  });
  // Another number of rings is another toy, and ends whatever the hand was doing.
  useEffect(
    () => (box.current ? watchGestures(box.current, director, () => latest.current) : undefined),
    [director, rings],
  );

  const movable = buttons?.each.filter(({ mark }) => mark === 'movable').map(({ ring }) => ring);
  const picture = (of: typeof scene): ReactNode => (
    <Picture
      {...props}
      {...{ movable }}
      scene={of}
      cues={explainer && <explainer.Cues scene={of} />}
    />
  );

  /** The built page cannot measure its box, so it holds both pictures, and its styles show one. */
  const builtPictures = (): ReactNode =>
    (['wide', 'tall'] as const).map((each) => {
      const built = createDirector({ ...script, shape: each, box: USUAL_BOXES[each] }).scene;
      return (
        <svg key={each} className={styles[each]} viewBox={viewBoxOf(built.get().frame)}>
          {picture(built)}
        </svg>
      );
    });

  return (
    <div ref={box} className={styles.toy} data-one-control>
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
        <explainer.Inset scene={scene} mirrored={props.mirrored} labels={props.insetLabels} />
      )}
      {buttons && <Buttons {...buttons} {...{ scene, position, size }} />}
    </div>
  );
}
