import { useRef, type ComponentProps, type PointerEvent, type ReactNode } from 'react';
import { percent } from '../format';
import styles from './controls.module.css';

/** How far a finger moves before it is a slide, or a scroll, and no longer a tap. */
const SLOP_PX = 8;

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly min?: number;
  readonly max: number;
  readonly value: number;
  readonly onSlide: (value: number) => void;
  /** A pointer has taken hold of it. */
  readonly onHold?: () => void;
}

/** A finger that has landed, and may yet turn out to be scrolling. */
interface Touch {
  readonly x: number;
  readonly y: number;
  value: number | null;
}

/** A native slider takes a new value as a finger lands. This one waits to see what the finger means. */
export function Slider(props: SliderProps): ReactNode {
  const { min = 0, max, value, onSlide, onHold, ...rest } = props;
  const touch = useRef<Touch | null>(null);

  function onPointerDown({ pointerType, clientX, clientY }: PointerEvent): void {
    if (pointerType === 'mouse') onHold?.();
    else touch.current = { x: clientX, y: clientY, value: null };
  }

  function decide({ type, clientX, clientY }: PointerEvent): void {
    if (!touch.current) return;
    const { x, y, value: waiting } = touch.current;
    const across = Math.abs(clientX - x);
    const down = Math.abs(clientY - y);
    const slides = type === 'pointermove' && across > Math.max(SLOP_PX, down);
    if (type === 'pointermove' && !slides) return;
    touch.current = null;
    if (slides) onHold?.();
    const meant = slides || (type === 'pointerup' && down <= SLOP_PX);
    if (meant && waiting !== null) onSlide(waiting);
  }

  return (
    <input
      type="range"
      className={styles.slider}
      style={{ '--at': percent(value - min, max - min) }}
      min={min}
      max={max}
      value={value}
      onPointerDown={onPointerDown}
      onPointerMove={decide}
      onPointerUp={decide}
      onPointerCancel={decide}
      onChange={({ currentTarget }) => {
        if (touch.current) touch.current.value = Number(currentTarget.value);
        else onSlide(Number(currentTarget.value));
      }}
      {...rest}
    />
  );
}
