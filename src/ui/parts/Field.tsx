import { useId, type ComponentProps, type ReactNode } from 'react';
import { MOST_RINGS, type Direction } from '../../core/position';
import { useWords } from '../hooks';
import { Choice } from './Choice';
import styles from './controls.module.css';
import { Slider } from './Slider';

interface FieldProps extends ComponentProps<typeof Slider> {
  readonly label: string;
  /** What follows the slider, such as its value. */
  readonly children?: ReactNode;
}

/** A slider with its label. */
export function Field({ label, children, ...slider }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Slider id={id} {...slider} />
      {children}
    </div>
  );
}

export function RingsField(props: Pick<FieldProps, 'value' | 'onSlide'>): ReactNode {
  return (
    <Field label={useWords().controls.rings} min={1} max={MOST_RINGS} {...props}>
      <b aria-hidden>{props.value}</b>
    </Field>
  );
}

type DirectionProps = Pick<
  ComponentProps<typeof Choice<Direction>>,
  'value' | 'details' | 'onChoose'
>;

/** Its value is null when the goal is neither all on nor all off. */
export function DirectionChoice(props: DirectionProps): ReactNode {
  const { controls, directions } = useWords();
  return <Choice label={controls.goal} options={['off', 'on']} names={directions} {...props} />;
}
