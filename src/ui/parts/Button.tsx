import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { catchFocus } from '../focus';
import { classes } from '../format';
import styles from './Button.module.css';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'children'> {
  readonly children?: string;
  /** A main button takes the focus when nothing else has it. */
  readonly variant?: 'main' | 'step' | 'tool' | 'link';
  readonly outlined?: boolean;
  readonly icon?: LucideIcon;
  /** The full name, where the button shows a shorter one or none. */
  readonly label?: string;
  /** Has nothing to do just now. It stays focusable, so that the keyboard keeps its place. */
  readonly idle?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const {
    icon: Icon,
    variant = 'tool',
    outlined,
    label,
    idle,
    className,
    children,
    onClick,
    ...rest
  } = props;
  return (
    <button
      ref={variant === 'main' ? catchFocus : undefined}
      data-main={variant === 'main' || undefined}
      type="button"
      className={classes(styles.button, styles[variant], outlined && styles.outlined, className)}
      aria-label={label}
      title={label}
      aria-disabled={idle ? true : undefined}
      onClick={idle ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden strokeWidth={1.8} />}
      {children && <span>{children}</span>}
    </button>
  );
}
