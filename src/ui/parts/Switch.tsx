import { useId, type ReactNode } from 'react';
import styles from './controls.module.css';

interface SwitchProps {
  readonly name: string;
  readonly detail: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ name, detail, on, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <label className={styles.check}>
      <span>{name}</span>
      <small id={id} aria-hidden>
        {detail}
      </small>
      <input type="checkbox" checked={on} aria-describedby={id} onChange={() => onChange(!on)} />
    </label>
  );
}
