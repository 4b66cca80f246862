import type { ComponentProps, ReactNode } from 'react';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import type { Action } from './actions';

interface ActionButtonProps extends ComponentProps<typeof Button> {
  readonly action: Action;
}

/** A button for an action, with the same name and effect as its key. */
export function ActionButton({ action, ...button }: ActionButtonProps): ReactNode {
  const words = useWords();
  const { label, brief, icon, act, idle } = action;
  const own = { icon, label: brief && label(words), idle: useSelect((state) => idle?.(state)) };
  return (
    <Button variant="step" onClick={() => act()} {...own} {...button}>
      {(brief ?? label)(words)}
    </Button>
  );
}
