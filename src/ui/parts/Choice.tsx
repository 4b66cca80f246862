import { useId, type ReactNode } from 'react';
import styles from './controls.module.css';

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly names: Record<Value, string>;
  /** What is shown, where the names are too long. */
  readonly briefNames?: Record<Value, string>;
  /** What follows each name. */
  readonly details?: Record<Value, string>;
  readonly value: Value | null;
  readonly onChoose: (value: Value) => void;
}

/** Native radio buttons, drawn as one segmented control. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={styles.choice}>
      {props.options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            aria-label={props.names[option]}
            aria-describedby={props.details && group + option}
            checked={option === props.value}
            onChange={() => props.onChoose(option)}
          />
          <span>{(props.briefNames ?? props.names)[option]}</span>
          {props.details && (
            <small id={group + option} aria-hidden>
              {props.details[option]}
            </small>
          )}
        </label>
      ))}
    </div>
  );
}
