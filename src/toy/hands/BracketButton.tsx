import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { project } from '../camera/camera';
import { bracketOf, placeIn, type Size } from '../camera/framing';
import type { SceneProps } from '../picture/Drawn';
import type { Scene } from '../picture/scene';
import styles from '../Toy.module.css';

export interface BracketName {
  /** Such as "fill(7)". */
  readonly text: string;
  readonly label: string;
  readonly onPress: () => void;
}

interface BracketButtonProps extends SceneProps, BracketName {
  readonly size: Size;
}

/** A pill on the middle of the bracket. Its styles keep it within the box. */
export function BracketButton(props: BracketButtonProps): ReactNode {
  const { scene, size, text, label, onPress } = props;
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const element = button.current;
    if (!element) return undefined;
    let placed = '';
    const place = ({ camera, frame, bracket }: Scene): void => {
      const [, [from, level], [to]] = bracketOf(camera, bracket);
      const middle = project(camera, [(from + to) / 2, level, 0]);
      const [x, y] = placeIn(frame, size, middle);
      if (placed === `${x} ${y}`) return;
      placed = `${x} ${y}`;
      // A close look leaves the bracket out, and at the edge the pill would cover a ring.
      element.hidden = x < 0 || x > size.width || y < 0 || y > size.height;
      element.style.setProperty('--x', `${x}px`);
      // A little low, to be clear of the beads.
      element.style.setProperty('--y', `calc(${y}px + 0.7em)`);
    };
    place(scene.get());
    return scene.on('change', place);
  }, [scene, size]);

  return (
    <button
      ref={button}
      type="button"
      className={styles.bracketName}
      aria-label={label}
      data-procedure={text.split('(')[0]}
      translate="no"
      onClick={onPress}
    >
      <span>{text}</span>
    </button>
  );
}
