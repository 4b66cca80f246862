import { useId, type ReactNode } from 'react';
import styles from './controls.module.css';

interface SwitchProps {
  readonly name: string;
  readonly detail: string;
  /** The detail is then only a tooltip and a description. */
  readonly compact?: boolean;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ name, detail, compact, on, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <label className={styles.check} title={compact ? detail : undefined}>
      <span>{name}</span>
      <small id={id} hidden={compact} aria-hidden>
        {detail}
      </small>
      <input type="checkbox" checked={on} aria-describedby={id} onChange={() => onChange(!on)} />
    </label>
  );
}
