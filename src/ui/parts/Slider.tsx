import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import { percent } from '../format';
import styles from './controls.module.css';

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly min?: number;
  readonly max: number;
  readonly value: number;
  readonly onSlide: (value: number) => void;
}

export function Slider({ min = 0, max, value, onSlide, ...rest }: SliderProps): ReactNode {
  const style: CSSProperties = { '--at': percent(value - min, max - min) };
  return (
    <input
      type="range"
      className={styles.slider}
      style={style}
      min={min}
      max={max}
      value={value}
      onChange={({ currentTarget }) => onSlide(Number(currentTarget.value))}
      {...rest}
    />
  );
}
